package fourghosts.server.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.account.Refusal;
import fourghosts.server.testing.Terminal;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestClass;
import fourghosts.server.testing.school.TestExercise;
import fourghosts.server.testing.school.TestSchool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UploadsTest {
    private static final String SETTINGS = """
            title: Café
            world: {maze: ["#####", "#   #", "#####"], pac: {x: 1, y: 1}}
            goal: [{reach: [3, 1]}]
            """;
    private static final String LAYOUT = """
            %%%%%%%
            %o...G%
            %.%%%.%
            %P....%
            %%%%%%%%
            """;

    private final Person teacher = TestSchool.shared().teacher().browser();

    /** Given as name, text, name, text. */
    private static byte[] zip(String... files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int index = 0; index < files.length; index += 2) {
                zip.putNextEntry(new ZipEntry(files[index]));
                zip.write(bytes(files[index + 1]));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] lessonWithScripts(int count) throws IOException {
        return zip(Stream.concat(
                        Stream.of("lesson.yaml", SETTINGS),
                        IntStream.range(0, count).boxed().flatMap(number -> Stream.of(number + ".js", "")))
                .toArray(String[]::new));
    }

    @Test
    void anExportPassesCheckAndPlaysTheSameOnAnotherServer(@TempDir Path folder) throws IOException {
        String awkward = "yes: \"#1\" \\ 👻\n\n  - café\u0085 ";
        TestExercise original = TestExercise.start(teacher)
                .set("world", """
                        {maze: ["#####", "  .  ", "#...#", "#####"], pac: {x: 1, y: 1, facing: left}}""")
                .set(
                        "settings",
                        Map.of(
                                "title",
                                "007",
                                "task",
                                awkward,
                                "hints",
                                List.of("true", "12"),
                                "goal",
                                List.of(Map.of("end", List.of(4, 1)))))
                .solvedBy("left(2)")
                .set("files", "starter.js: left(????)");
        Path file = Files.write(folder.resolve("exported.zip"), original.zip());
        Terminal.Result check = Terminal.run("check", file);
        assertThat(check.status()).as(check.out() + check.err()).isZero();

        var elsewhere = new TestClass();
        TestExercise imported = TestExercise.upload(elsewhere.teacher, Files.readAllBytes(file));
        elsewhere.assign("lesson", imported.id());

        assertThat(elsewhere
                        .ada
                        .get("/api/lessons/" + imported.id())
                        .path("title")
                        .asText())
                .isEqualTo("007");
        assertThat(elsewhere.ada.run(imported.id(), "left(2)").path("stars").asInt())
                .isEqualTo(3);
        assertThat(imported.design().path("files")).isEqualTo(original.design().path("files"));
        assertThat(imported.design().at("/settings/hints")).hasToString("[\"true\",\"12\"]");
        assertThat(imported.design().at("/settings/task").asText()).startsWith("yes: \"#1\" \\ 👻\n\n  - café");
    }

    @Test
    void anUnfinishedExerciseIsNotExported() {
        assertThat(teacher.get(TestExercise.start(teacher).path() + "/zip").body())
                .contains("cannot be exported yet", "Nobody has solved it yet");
    }

    @Test
    void aLessonZippedByHandIsReadWhateverTheFileManagerAdded() throws IOException {
        String settings = "\uFEFF" + (SETTINGS + "teacher: {needs: [not-on-this-server]}").replace("\n", "\r\n");
        TestExercise imported = TestExercise.upload(
                teacher,
                zip(
                        "My lessons\\café\\lesson.yaml", settings,
                        "My lessons\\café\\solution.js", "right(2)",
                        "My lessons\\café\\Thumbs.db", "\0",
                        "__MACOSX/café/lesson.yaml", "\0",
                        ".DS_Store", "\0"));

        assertThat(imported.faults()).isEmpty();
        assertThat(imported.design().at("/settings/title").asText()).isEqualTo("Café");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void aBerkeleyLayoutBecomesABoardToClear(String encoding) throws IOException {
        JsonNode design = TestExercise.upload(
                        teacher, LAYOUT.replace("\n", "\r\n").getBytes(encoding))
                .design();

        assertThat(design.at("/world/maze"))
                .hasToString("[\"#######\",\"#o... #\",\"#.###.#\",\"# ....#\",\"#######\"]");
        assertThat(design.at("/world/pac")).hasToString("{\"x\":1,\"y\":3,\"facing\":\"left\"}");
        assertThat(design.at("/world/ghosts/0/name").asText()).isEqualTo("blinky");
        assertThat(design.at("/settings/goal")).hasToString("[\"clear\"]");
    }

    static Stream<Arguments> refusals() throws IOException {
        byte[] whole = zip("lesson.yaml", SETTINGS, "solution.js", "right(2)");
        return Stream.of(
                Arguments.of("limit of 2 MB", new byte[2_000_001]),
                Arguments.of("The maze file is empty", new byte[0]),
                Arguments.of("not UTF-8 text", new byte[] {(byte) 0x89, 'P', 'N', 'G', (byte) 0xff}),
                Arguments.of("has no P", bytes(LAYOUT.replace('P', ' '))),
                Arguments.of("64", bytes("%".repeat(70) + "\n%P" + "%".repeat(68) + "\n" + "%".repeat(70))),
                Arguments.of("damaged or cut short", Arrays.copyOf(whole, whole.length / 2)),
                Arguments.of("has no lesson.yaml", zip("notes.txt", "")),
                Arguments.of("holds 2 lessons", zip("a/lesson.yaml", SETTINGS, "b/lesson.yaml", SETTINGS)),
                Arguments.of("../evil.js leads outside", zip("lesson.yaml", SETTINGS, "../evil.js", "")),
                Arguments.of("a/../../evil.js leads outside", zip("a\\..\\..\\evil.js", "")),
                Arguments.of("/tmp/evil.js leads outside", zip("/tmp/evil.js", "")),
                Arguments.of("C:/evil.js leads outside", zip("C:\\evil.js", "")),
                Arguments.of(
                        "lesson.md is larger than the limit",
                        zip("lesson.yaml", SETTINGS, "lesson.md", " ".repeat(20_000_000))),
                Arguments.of("limit of 40 files", lessonWithScripts(40)),
                Arguments.of("limit of 500 files", lessonWithScripts(500)),
                Arguments.of("solution.js", zip("lesson.yaml", SETTINGS)),
                Arguments.of("lesson.yaml:4", zip("lesson.yaml", SETTINGS + "colour: red", "solution.js", "")),
                Arguments.of("has a fault", zip("lesson.yaml", "a: &a [1, 1]\nb: [*a, *a]")),
                Arguments.of("has a fault", zip("lesson.yaml", "title: " + "[".repeat(20_000))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void aBadUploadIsRefusedWithItsCause(String cause, byte[] file) {
        HttpResponse<String> reply = teacher.upload("/exercise-uploads", file);

        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(StringUtils.substringBetween(reply.body(), "role=\"alert\"", "</"))
                .contains(cause);
    }

    @Test
    void damageAnywhereInAZipIsRefusedOrChangesNothing() throws IOException {
        byte[] whole = zip("lesson.yaml", SETTINGS);
        for (int at = 0; at < whole.length; at++) {
            for (int flip : List.of(0x01, 0x80, 0xff)) {
                byte[] damaged = whole.clone();
                damaged[at] ^= (byte) flip;
                try {
                    assertThat(LessonZip.read(damaged)).isEqualTo(Map.of("lesson.yaml", SETTINGS));
                } catch (Refusal refusal) {
                    assertThat(refusal).hasMessageMatching(".*(zip|limit).*");
                }
            }
        }
    }
}
