package fourghosts.server.cli;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which lessons there are. */
final class CourseOptions {
    @Option(
            names = "--lessons",
            paramLabel = "DIR",
            defaultValue = "${env:FOURGHOSTS_LESSONS}",
            description = "Add this folder of lessons to the built-in course.")
    private @Nullable Path folder;

    Optional<Lesson> find(String id) {
        return folder == null ? Course.builtInLesson(id) : load().find(id);
    }

    Course load() {
        if (folder == null) {
            return Course.builtIn();
        }
        if (!Files.isDirectory(folder)) {
            throw new InputException("There is no folder " + folder + ".");
        }
        try {
            Course course = Course.builtIn().plus(Course.read(folder));
            if (!course.faults().isEmpty()) {
                throw new InputException(course.faults().get(0).toString());
            }
            return course;
        } catch (IOException e) {
            throw new InputException("The lessons in " + folder + " cannot be read. Check their permissions.");
        }
    }
}
