package fourghosts.lessons;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.source.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
    private static final String SOUND = "title: A lesson\ngoal: clear\n";

    @TempDir
    Path root;

    @Test
    void foldersGiveTheIdsTheOrderAndTheChapters() throws IOException {
        lesson("1-first/10-ten", SOUND);
        lesson("1-first/9-nine", SOUND);
        lesson("loose", SOUND);
        Files.writeString(root.resolve("1-first/chapter.yaml"), "title: First");

        Course course = Course.read(root);
        assertThat(course.lessons()).extracting(Lesson::id).containsExactly("nine", "ten", "loose");
        assertThat(course.chapters().keySet()).extracting(Chapter::title).containsExactly("First", "More lessons");
        assertThat(course.after("ten").map(Lesson::id)).contains("loose");
        assertThat(course.before("nine")).isEmpty();
    }

    @Test
    void aSingleLessonsFolderIsACourseOfOne() throws IOException {
        assertThat(Course.read(lesson("3-solo", SOUND)).lessons())
                .extracting(Lesson::id)
                .containsExactly("solo");
    }

    @Test
    void faultyLessonsAreNamedAndLeaveTheOthersStanding() throws IOException {
        lesson("1-good", SOUND);
        lesson("2-good", SOUND);
        lesson("3-typo", SOUND + "hnits: []");
        lesson("4-Bad Name", SOUND);
        Files.writeString(lesson("5-wide", SOUND).resolve("lesson.md"), "Café", UTF_16);
        Files.delete(lesson("6-unsolved", SOUND).resolve("solution.js"));

        Course course = Course.read(root);
        assertThat(course.lessons()).extracting(Lesson::id).containsExactly("good");
        assertThat(course.faults())
                .extracting(Fault::toString)
                .satisfiesExactlyInAnyOrder(
                        fault -> assertThat(fault).contains("2-good/lesson.yaml:1: Another lesson"),
                        fault -> assertThat(fault).contains("3-typo/lesson.yaml:3: Unknown key"),
                        fault -> assertThat(fault).contains("\"Bad Name\" must have only"),
                        fault -> assertThat(fault).contains("lesson.md:1: This file is not UTF-8"),
                        fault -> assertThat(fault).contains("6-unsolved/solution.js:1: This file is missing"));
    }

    private Path lesson(String path, String yaml) throws IOException {
        Path folder = Files.createDirectories(root.resolve(path));
        Files.writeString(folder.resolve("lesson.yaml"), yaml);
        Files.writeString(folder.resolve("solution.js"), "left()");
        return folder;
    }
}
