package fourghosts.server.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.school.TestClass;
import fourghosts.server.testing.school.TestExercise;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("storage")
class BuildingTest {
    private static final String CORNER = """
            maze: ["#######", "#     #", "##### #", "##### #", "#######"]""";

    private final TestClass room = new TestClass();

    private TestExercise corner() {
        return TestExercise.start(room.teacher).set("world", CORNER).set("settings", "goal: [{end: [5, 3]}]");
    }

    private HttpResponse<String> assigning(TestExercise exercise) {
        return room.teacher.post(room.path("/assignments/new"), "lesson", exercise.id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"blank", "classic", "arcade", "labyrinth", "corridor"})
    void everyBeginningIsOnePressOfSolveFromBeingAssigned(String beginning) {
        TestExercise exercise = TestExercise.start(room.teacher, "from", beginning);
        assertThat(exercise.faults()).containsExactly("Nobody has solved it yet. Drive a route or press Solve.");
        assertThat(assigning(exercise).body()).contains("cannot be assigned yet");

        assertThat(assigning(exercise.solve()).statusCode()).isEqualTo(303);
    }

    @ParameterizedTest
    @ValueSource(strings = {"blank", "write", "debug", "order", "predict", "answer", "ghost", "mystery", "catch"})
    void aCopyOfAnyKindOfLessonIsReadyAsItComes(String kind) {
        TestExercise copy = TestExercise.start(room.teacher, "from", "lesson", "lesson", "sample-" + kind);

        assertThat(assigning(copy).statusCode())
                .as(() -> copy.faults().toString())
                .isEqualTo(303);
    }

    @Test
    void oneThatDoingNothingPassesCannotBeAssigned() {
        TestExercise exercise = corner().set("settings", "goal: [free]").solvedBy("right(1)");

        assertThat(exercise.faults()).singleElement().asString().startsWith("Doing nothing passes.");
        assertThat(assigning(exercise).statusCode()).isEqualTo(422);
    }

    @Test
    void aChangeThatBreaksTheSolutionWithdrawsIt() {
        TestExercise exercise = corner().solve().set("settings", "goal: [{end: [5, 2]}]");
        assertThat(assigning(exercise).statusCode()).isEqualTo(422);

        assertThat(exercise.faults()).singleElement().asString().contains("solution");
        assertThat(assigning(exercise).statusCode()).isEqualTo(422);
    }

    @Test
    void aStarterThatGivesTheAnswerAwayIsAFault() {
        TestExercise exercise = corner().solve().set("files", "starter.js: right(4) down(2)");

        assertThat(exercise.faults()).singleElement().asString().contains("starter");
    }

    @Test
    void unreachableDotsArePointedOutAndBlockOnlyAGoalThatNeedsThem() {
        TestExercise exercise = corner().set("world", """
                maze: ["#######", "# .   #", "##### #", "#..## #", "#######"]""").solve();
        JsonNode concern = exercise.review().at("/concerns/0");
        assertThat(concern.path("message").asText()).isEqualTo("Pac-Man cannot get to 2 dots.");
        assertThat(concern.path("tiles")).hasToString("[[1,3],[2,3]]");

        exercise.set("settings", "goal: [clear]");
        assertThat(exercise.faults()).contains("Pac-Man cannot get to 2 dots.");
        assertThat(exercise.ask("solution").body()).contains("It cannot be done.");
    }

    @Test
    void theStarsAreThoseThatTheAuthorsRouteJustEarns() {
        TestExercise exercise = corner().solvedBy("right(4) stay(1) down(2)");
        assertThat(exercise.review().at("/lesson/stars")).hasToString("[{\"ticks\":7},{\"commands\":3}]");
        assigning(exercise);

        assertThat(Stream.of(
                                "right(4) stay(1) down(2)",
                                "right(4) stay(2) down(2)",
                                "right(2) right(2) stay(2) down(2)")
                        .map(code ->
                                room.ada.run(exercise.id(), code).path("stars").asInt()))
                .containsExactly(3, 2, 1);
    }

    @Test
    void aSaveFromAStaleTabIsRefusedButARepeatedOneIsNot() {
        TestExercise exercise = TestExercise.start(room.teacher);
        JsonNode stale = exercise.design();
        exercise.set("settings", "title: Newer");

        assertThat(exercise.save(stale, 1).statusCode()).isEqualTo(409);
        assertThat(exercise.save(exercise.design(), 1).statusCode()).isEqualTo(200);
        assertThat(exercise.design().at("/settings/title").asText()).isEqualTo("Newer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            world    | maze: 7
            world    | pac: {x: 0, y: 0}
            world    | maze: ["#", "##"]
            settings | goal: [{reach: [99, 99]}]
            settings | goal: [7, null]
            settings | hints: [{a: 1}, null, b, c, d, e, f, g]
            settings | pilot: missing.js
            settings | unheard: of
            settings | questions: 3
            """)
    void nonsenseIsKeptAndExplainedButNeverReleased(String part, String keys) {
        TestExercise exercise = corner().solve().set(part, keys);

        assertThat(exercise.faults()).isNotEmpty();
        assertThat(exercise.ask("runs").statusCode()).isLessThan(500);
        assertThat(assigning(exercise).statusCode()).isEqualTo(422);
    }

    @Test
    void aDesignWithAStrayPathOrTooMuchTextIsRefused() {
        TestExercise exercise = corner();
        JsonNode design = exercise.design();
        ObjectNode files = (ObjectNode) design.path("files");

        files.put("../evil.js", "");
        assertThat(exercise.save(design, 3).statusCode()).isEqualTo(400);
        files.removeAll().put("lesson.md", "x".repeat(700_000));
        assertThat(exercise.save(design, 3).body()).contains("at most 600 kB");
    }

    @Test
    void anAuthorsMarkupStaysText() {
        String hostile = "<img src=x onerror=alert(1)> [go](javascript:alert(1)) ![](https://example.org/spy.png)";
        TestExercise exercise = corner().set(
                        "settings", Map.of("title", "<img src=x>", "task", hostile, "hints", List.of(hostile)))
                .set("files", Map.of("lesson.md", hostile))
                .solve();
        room.assign("lesson", exercise.id(), "hints", "on");

        assertThat(List.of(
                        Api.json(exercise.ask("preview")).path("text").asText(),
                        room.ada.page("/lessons/" + exercise.id()).replaceAll("data-[a-z-]+=\"[^\"]*\"", ""),
                        room.ada
                                .post("/api/lessons/" + exercise.id() + "/hints/1", Map.of())
                                .body()))
                .allSatisfy(html -> assertThat(html)
                        .contains("&lt;img src=x")
                        .doesNotContain("<img src=x", "href=\"javascript", "src=\"https://example.org"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true) {}", "Java.type('java.lang.System').exit(1)", "load('/etc/hostname')"})
    void anAuthorsScriptsRunInTheSandbox(String script) {
        assertThat(corner().solvedBy(script + "\nright(4) down(2)").faults()).isNotEmpty();
        TestExercise piloted = corner().solve().set("settings", Map.of("pilot", script));
        assertThat(piloted.faults()).isNotEmpty();
        assertThat(piloted.ask("runs").statusCode()).isLessThan(500);
    }
}
