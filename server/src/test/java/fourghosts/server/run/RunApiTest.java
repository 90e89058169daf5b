package fourghosts.server.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.http.Json;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.RunReply;
import fourghosts.server.testing.TestServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunApiTest {
    private static final String SOLUTION = "pac_game() left(5) up(6) right(10)";
    private static final Map<String, Object> EMPTY_MAZE = Map.of("ghosts", List.of());

    private final Api api = TestServer.shared().api();

    @Test
    void aRunStreamsAStartAFrameForEachTickAndAnEnd() {
        HttpResponse<String> response = api.post("/api/runs", Map.of("code", SOLUTION, "lesson", "ghost-vectors"));
        RunReply run = RunReply.of(response);

        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/x-ndjson");
        assertThat(run.start().at("/goal/items/0/tile")).hasToString("[18,11]");
        assertThat(run.frames())
                .extracting(frame -> frame.get("tick").asInt())
                .isEqualTo(IntStream.rangeClosed(0, 32).boxed().toList());
        assertThat(run.frames().get(12).at("/ghosts/1/aim")).hasToString("[14,11]");
        assertThat(run.end().get("passed").asBoolean()).isTrue();
        assertThat(run.end().get("solution").asText()).contains("right(10)");
    }

    @Test
    void aMistakeIsNoBadRequestAndKeepsTheFramesBeforeIt() {
        RunReply run = api.run(Map.of("code", "print('hi')\nleft(2)\nlefft(1)", "world", Map.of("minSeconds", 5)));

        assertThat(run.frames()).extracting(frame -> frame.path("line").asInt()).containsExactly(0, 2, 2);
        assertThat(run.end().get("outcome").asText()).isEqualTo("error");
        assertThat(run.end().at("/error/kind").asText()).isEqualTo("name");
        assertThat(run.end().get("output")).hasToString("[\"hi\"]");
        assertThat(run.end().hasNonNull("passed")).isFalse();
    }

    @Test
    void neitherAFailedRunNorAPreviewGivesTheSolution() {
        assertThat(api.run(Map.of("code", "left(5)", "lesson", "ghost-vectors"))
                        .end()
                        .has("solution"))
                .isFalse();
        assertThat(api.run(Map.of("code", SOLUTION, "lesson", "ghost-vectors", "preview", true))
                        .end()
                        .has("solution"))
                .isFalse();
    }

    @Test
    void aScriptChoosesItsWorldOnlyIfTheRequestDoesNot() {
        String code = "pac_game({rules: 'arcade', level: 5}) left(1)";

        assertThat(api.run(code).frames().get(1).get("level").asInt()).isEqualTo(5);
        assertThat(api.run(Map.of("code", code, "world", Map.of()))
                        .end()
                        .get("outcome")
                        .asText())
                .isEqualTo("error");
    }

    @Test
    void aNewLevelIsFollowedByItsBoard() {
        var world = Map.of("rules", "arcade", "maze", List.of("####", "# .#", "####"), "pac", Map.of("x", 1, "y", 1));

        RunReply run = api.run(Map.of("code", "right(2)", "world", world));

        assertThat(run.boards()).extracting(board -> board.get("tick").asInt()).containsExactly(1, 2);
        assertThat(run.boards().get(0).at("/food/dots")).hasToString("[[2,1]]");
    }

    @Test
    void theLongestRunIsTheSameCompressedAndUnderAMegabyte() throws IOException {
        String body = Json.write(Map.of("code", "while (true) { left(5) right(5) }", "world", EMPTY_MAZE));
        var request = api.request("/api/runs")
                .header("Accept-Encoding", "gzip")
                .POST(HttpRequest.BodyPublishers.ofString(body));

        byte[] packed =
                api.send(request, HttpResponse.BodyHandlers.ofByteArray()).body();
        String plain = api.postText("/api/runs", body).body();

        assertThat(packed.length).isLessThan(1_000_000);
        assertThat(new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes())
                .isEqualTo(plain.getBytes(StandardCharsets.UTF_8));
        assertThat(plain.lines().count()).isEqualTo(20_003);
    }

    @Test
    void aRunsReplayCanBeExplained() {
        String replay = api.run(Map.of("code", SOLUTION, "lesson", "ghost-vectors"))
                .end()
                .get("replay")
                .asText();

        JsonNode frames = Api.json(api.post("/api/explanations", Map.of("replay", replay, "from", 12)))
                .get("frames");

        assertThat(frames).hasSize(21);
        assertThat(frames.at("/0/1/aimWorking").toString()).contains("(14, 11)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /api/runs         | not json                                     | 400 | JSON object
            /api/runs         | null                                         | 400 | JSON object
            /api/runs         | []                                           | 400 | JSON object
            /api/runs         | {}                                           | 400 | "code" is missing
            /api/runs         | {"code": 5}                                  | 400 | "code" has the wrong kind
            /api/runs         | {"code": "", "lesson": "no-such"}            | 404 | no such lesson
            /api/runs         | {"code": "", "lesson": "a", "world": {}}     | 400 | not both
            /api/runs         | {"code": "", "world": {"pac": {"x":0,"y":0}}}| 400 | wall
            /api/shares       | {"code": "", "world": {"mase": "classic"}}   | 400 | mase
            /api/explanations | {"replay": "AAAA"}                           | 400 | recording
            /api/nothing      | {}                                           | 404 | nothing at this address
            /api/mazes        | {}                                           | 405 | kind of request
            """)
    void aBadRequestGetsAProblemThatNamesTheCause(String path, String body, int status, String cause) {
        assertProblem(api.postText(path, body), status, cause);
    }

    @Test
    void aScriptOrBodyPastItsLimitIsRefused() {
        assertThat(api.run("/".repeat(100_000)).end().get("outcome").asText()).isEqualTo("finished");
        assertProblem(api.post("/api/runs", Map.of("code", "é".repeat(50_001))), 413, "100 kB");

        byte[] huge =
                Json.write(Map.of("code", "", "padding", " ".repeat(1_000_000))).getBytes(StandardCharsets.UTF_8);
        var chunked = api.request("/api/runs")
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(huge)));
        assertProblem(api.send(chunked, HttpResponse.BodyHandlers.ofString()), 413, "1 MB");
    }

    private static void assertProblem(HttpResponse<String> response, int status, String cause) {
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        assertThat(Api.json(response).get("status").asInt()).isEqualTo(status);
        assertThat(Api.json(response).get("detail").asText()).contains(cause);
    }
}
