package fourghosts.server.hint;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.lessons.Course;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.course.LessonGrant;
import fourghosts.server.course.LessonPolicy;
import fourghosts.server.http.Assets;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.WebServer;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.TestServer;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static final Map<String, Object> IN_LESSON = Map.of("lesson", "ghost-vectors");
    private static final Map<String, Object> ONE_TURNING = Map.of(
            "world",
            Map.of(
                    "maze",
                            List.of(
                                    "############",
                                    "#          #",
                                    "### ########",
                                    "###     ####",
                                    "### ### ####",
                                    "###     ####",
                                    "############"),
                    "pac", Map.of("x", 1, "y", 1),
                    "schedule", List.of(0),
                    "minSeconds", 5,
                    "ghosts", List.of(Map.of("name", "blinky", "x", 10, "y", 1))));

    private final Api api = TestServer.shared().api();

    private Map<String, Object> requestAbout(String code, Map<String, Object> subject) {
        var run = new HashMap<>(subject);
        run.put("code", code);
        var request = new HashMap<>(subject);
        request.remove("world");
        request.put("replay", api.run(run).end().path("replay").asText());
        return request;
    }

    private JsonNode hint(String code, Map<String, Object> subject) {
        HttpResponse<String> response = api.post("/api/hints", requestAbout(code, subject));
        assertThat(response.statusCode()).as(response::body).isEqualTo(200);
        return Api.json(response);
    }

    @Test
    void anUnfinishedRouteIsToldItsNextTurn() {
        JsonNode hint = hint("left(5)\nup(6)", IN_LESSON);
        assertThat(hint.path("message").asText())
                .isEqualTo("Your route is safe up to line 2. From there, try going right.");
        assertThat(hint.path("line").asInt()).isEqualTo(2);
        assertThat(hint.path("direction").asText()).isEqualTo("right");
    }

    @Test
    void aCaptureInTheMiddleOfALineNamesTheTileAndTheLastMoment() {
        JsonNode hint = hint("right(1)\nright(8)", ONE_TURNING);
        assertThat(hint.path("message").asText())
                .isEqualTo("Your route is safe up to line 2, as far as (5, 1). From there, try going left.");
        assertThat(hint.path("tick").asInt()).isEqualTo(4);
    }

    @Test
    void theLastMomentMayComeAfterTheCodeHasEndedButTheAdviceFitsOnToIt() {
        JsonNode hint = hint("right(2)", ONE_TURNING);
        assertThat(hint.path("message").asText())
                .isEqualTo("Your route is safe up to line 1. From there, try going down.");
        assertThat(hint.path("tick").asInt()).isEqualTo(6);
    }

    @Test
    void aRouteThatPassesNeedsNoHint() {
        assertThat(hint("left(5) up(6) right(10)", IN_LESSON).path("message").asText())
                .contains("already");
    }

    @Test
    void thereIsNoHintWhereAScriptSteersAGhost() {
        Map<String, Object> request = requestAbout("ghost_brain('blinky', s => s.pac); stay(200)", Map.of());
        assertThat(api.post("/api/hints", request).statusCode()).isEqualTo(409);
    }

    @Test
    void aBadRequestIsRefused() {
        assertThat(api.post("/api/hints", Map.of()).statusCode()).isEqualTo(400);
        assertThat(api.post("/api/hints", Map.of("replay", "nonsense")).statusCode())
                .isEqualTo(400);
        assertThat(api.post("/api/hints", Map.of("replay", "", "lesson", "none"))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aClassWithHintsSwitchedOffGetsNone() {
        LessonAccess strict = (ctx, id) -> Course.builtIn()
                .find(id)
                .map(lesson -> new LessonGrant(lesson, new LessonPolicy(false, true, true, true)));
        var router = new Router();
        new HintRoutes(strict, new HeavyQueue()).register(router);
        var assets = new Assets();
        try (var server =
                new WebServer(router, new Pages(assets), assets, new WebServer.Binding("127.0.0.1", 0, null, false))) {
            server.open();
            var response =
                    new Api("http://127.0.0.1:" + server.port()).post("/api/hints", requestAbout("left(5)", IN_LESSON));
            assertThat(response.statusCode()).isEqualTo(403);
        }
    }
}
