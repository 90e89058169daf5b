package fourghosts.server.course;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** One small lesson of each kind. */
public final class SampleLessons {
    public static final Path FOLDER = Path.of("src/test/resources/sample-lessons");

    private SampleLessons() {}

    public static Lesson get(String kind) {
        try {
            return Course.read(FOLDER).find("sample-" + kind).orElseThrow();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
