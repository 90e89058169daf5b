package fourghosts.server.cli;

import static fourghosts.lessons.fact.Counts.count;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.check.Completeness;
import fourghosts.lessons.check.LessonChecker;
import fourghosts.lessons.check.Report;
import fourghosts.lessons.source.Fault;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxFailureException;
import fourghosts.server.sandbox.SandboxSettings;
import fourghosts.server.sandbox.commands.Commands;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Verifies a folder of lessons; without one, the built-in course.")
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description = "A lesson, a chapter or a folder of chapters, or a zip of one.")
    @Nullable
    Path folder;

    @Option(names = "--complete", description = "Also require every part that a built-in lesson has.")
    boolean complete;

    @Override
    public Integer call() throws IOException {
        Course course = folder == null ? Course.builtIn() : read(folder);
        PrintWriter out = spec.commandLine().getOut();
        course.faults().forEach(out::println);
        int sound = 0;
        try (Sandbox sandbox = Sandbox.start(SandboxSettings.forCommandLine())) {
            LessonChecker checker = new LessonChecker(sandbox.runner(), Commands.names(), id -> course.find(id)
                    .or(() -> Course.builtIn().find(id))
                    .isPresent());
            for (Lesson lesson : course.lessons()) {
                Report report = check(checker, lesson);
                report.faults().forEach(out::println);
                out.printf("%s %s (%s)%n", report.isSound() ? "ok    " : "FAULTY", lesson.id(), report.figures());
                sound += report.isSound() ? 1 : 0;
            }
        }
        int all = course.lessons().size() + course.faults().size();
        out.printf("%d of %s passed the check.%n", sound, count(all, "lesson"));
        return sound == all ? 0 : 1;
    }

    private Course read(Path lessons) throws IOException {
        if (!Files.exists(lessons)) {
            throw new InputException("There is no folder called " + lessons + ".");
        }
        Course course = Files.isDirectory(lessons) ? Course.read(lessons) : readZip(lessons);
        if (course.lessons().isEmpty() && course.faults().isEmpty()) {
            throw new InputException("No folder in " + lessons + " has a lesson.yaml.");
        }
        return course;
    }

    private static Course readZip(Path file) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            return Course.read(zip.getPath("/"));
        } catch (ProviderNotFoundException | ZipException notAZip) {
            throw new InputException(file + " is neither a folder nor a zip file.");
        }
    }

    private Report check(LessonChecker checker, Lesson lesson) {
        List<Fault> faults = new ArrayList<>(complete || folder == null ? Completeness.gaps(lesson) : List.of());
        try {
            Report report = checker.check(lesson);
            faults.addAll(report.faults());
            return new Report(faults, report.figures());
        } catch (SandboxFailureException failure) {
            faults.add(lesson.files().start(LessonFiles.SETTINGS).fault(String.valueOf(failure.getMessage())));
            return new Report(faults, Report.NOT_PLAYED);
        }
    }
}
