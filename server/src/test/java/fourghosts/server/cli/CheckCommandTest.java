package fourghosts.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.course.SampleLessons;
import fourghosts.server.testing.Terminal;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @Test
    void theBuiltInCourseIsSoundAndComplete() {
        Terminal.Result result = Terminal.run("check");
        assertThat(result.status()).as(result.out()).isZero();
        assertThat(result.out()).contains("ok     ghost-vectors", "64 of 64 lessons passed");
    }

    @Test
    void theSamplesAreSoundAndTheFirstIsTheManualsOwn() throws IOException {
        Terminal.Result result = Terminal.run("check", SampleLessons.FOLDER);
        assertThat(result.status()).as(result.out()).isZero();
        assertThat(Files.readString(Path.of("../docs/lessons.md")))
                .contains(SampleLessons.get("blank").files().text("lesson.yaml"));
    }

    @Test
    void aFaultyLessonFailsByFileAndLine(@TempDir Path root) throws IOException {
        Path lesson = Files.createDirectory(root.resolve("mine"));
        Files.writeString(lesson.resolve("lesson.yaml"), "title: Mine\ngoal: {dots: 1}");
        Files.writeString(lesson.resolve("solution.js"), "left(3)\nlefft(1)");
        Terminal.Result result = Terminal.run("check", "--complete", lesson);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains(lesson + "/solution.js:2: ", "needs three \"hints\"", "0 of 1 lesson");
    }

    @Test
    void aZipIsCheckedLikeAFolder(@TempDir Path root) throws IOException {
        Path file = root.resolve("mine.zip");
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", "true"))) {
            Files.writeString(zip.getPath("lesson.yaml"), "title: Mine\ngoal: {dots: 1}");
            Files.writeString(zip.getPath("solution.js"), "left(3)");
        }
        assertThat(Terminal.run("check", file).out()).contains("1 of 1 lesson passed");
        assertThat(Terminal.run("check", Files.writeString(file, "no zip")).status())
                .isEqualTo(2);
    }

    @Test
    void aFolderWithoutLessonsIsBadUsage(@TempDir Path empty) {
        assertThat(Terminal.run("check", empty).status()).isEqualTo(2);
        assertThat(Terminal.run("check", empty.resolve("missing")).err())
                .hasLineCount(1)
                .contains("no folder");
    }
}
