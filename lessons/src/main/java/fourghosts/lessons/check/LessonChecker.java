package fourghosts.lessons.check;

import fourghosts.lessons.Lesson;
import fourghosts.lessons.TeacherNote;
import fourghosts.lessons.predict.Quiz;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.lessons.source.Code;
import fourghosts.lessons.source.Fault;
import fourghosts.lessons.source.LessonException;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Verifies a lesson, as "What check proves" in docs/lessons.md lists. */
public final class LessonChecker {
    private static final Set<String> GROUPS = Set.of("moves", "all");

    private final ScriptRunner runner;
    private final Set<String> commands;
    private final Predicate<String> isLesson;

    /**
     * @param commands the names of all the script commands
     * @param isLesson whether an id is that of a lesson which this one may build on
     */
    public LessonChecker(ScriptRunner runner, Collection<String> commands, Predicate<String> isLesson) {
        this.runner = runner;
        this.commands = Set.copyOf(commands);
        this.isLesson = isLesson;
    }

    public Report check(Lesson lesson) {
        List<Fault> faults = new ArrayList<>();
        String figures = Report.NOT_PLAYED;
        try {
            checkNames(lesson, faults::add);
            checkHelpers(lesson);
            Quiz quiz = lesson.quiz();
            figures = quiz == null
                    ? new TaskCheck(lesson, runner, faults::add).run()
                    : new QuizCheck(lesson, quiz, runner, faults::add).run();
            new TextCheck(lesson, runner, faults::add).run();
        } catch (LessonException faulty) {
            faults.add(faulty.fault());
        }
        return new Report(List.copyOf(faults), figures);
    }

    /** The pilot and the secret brains take part in every run, so their own faults come first. */
    private void checkHelpers(Lesson lesson) {
        Node settings = lesson.files().yaml(LessonFiles.SETTINGS);
        List<Node> scripts = new ArrayList<>(settings.get("secret").entries().values());
        scripts.addAll(settings.get("pilot").items());
        for (Node script : scripts) {
            Code code = lesson.files().script(script);
            ScriptJob job = new ScriptJob(code.text(), List.of(lesson.world()), Permissions.PLAYGROUND);
            Problem failure = runner.run(job).played().get(0).failure();
            if (failure != null) {
                throw new LessonException(TaskCheck.faultAt(code, failure, "This script fails: "));
            }
        }
    }

    private void checkNames(Lesson lesson, Consumer<Fault> faults) {
        for (Node command :
                lesson.files().yaml(LessonFiles.SETTINGS).get("commands").items()) {
            if (!commands.contains(command.text()) && !GROUPS.contains(command.text())) {
                faults.accept(command.place().fault("There is no command called " + command.text() + "."));
            }
        }
        TeacherNote note = lesson.guide().teacher();
        note.needs().stream()
                .filter(isLesson.negate())
                .forEach(id -> faults.accept(note.place().fault("There is no lesson called " + id + ".")));
    }
}
