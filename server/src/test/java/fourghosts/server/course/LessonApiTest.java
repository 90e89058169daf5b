package fourghosts.server.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LessonApiTest {
    private final Api api = TestServer.shared().api();

    @Test
    void listsTheCourseInOrder() {
        JsonNode list = Api.json(api.get("/api/lessons"));
        assertThat(list.findValuesAsText("id"))
                .isEqualTo(Course.builtIn().lessons().stream().map(Lesson::id).toList());
        assertThat(list.get(0).fieldNames()).toIterable().containsExactly("id", "title", "chapter");
    }

    @Test
    void neitherThePageNorTheApiHoldsTheSolutionOrAHint() {
        assertThat(api.get("/api/lessons/ghost-vectors").body())
                .contains("right(????)")
                .doesNotContain("right(10)");
        assertThat(api.get("/lessons/ghost-vectors").body())
                .contains("Ghost vectors")
                .doesNotContain("right(10)");
    }

    @Test
    void everyLessonHasAPage() {
        assertThat(Course.builtIn().lessons()).allSatisfy(lesson -> assertThat(
                        api.get("/lessons/" + lesson.id()).statusCode())
                .isEqualTo(200));
    }

    @Test
    void hintsComeOneAtATime() {
        JsonNode hint = Api.json(api.post("/api/lessons/ghost-vectors/hints/3", Map.of()));
        assertThat(hint.get("html").asText()).contains("<code>right(10)</code>");
        assertThat(hint.get("of").asInt()).isEqualTo(3);
    }

    @Test
    void whatIsNotThereIsRefused() {
        assertThat(api.get("/api/lessons/nowhere").statusCode()).isEqualTo(404);
        assertThat(api.get("/lessons/nowhere").statusCode()).isEqualTo(404);
        assertThat(api.get("/api/lessons/ghost-vectors/rounds/1").statusCode()).isEqualTo(404);
        assertThat(api.post("/api/lessons/ghost-vectors/hints/4", Map.of()).statusCode())
                .isEqualTo(404);
        assertThat(api.post("/api/lessons/ghost-vectors/hints/last", Map.of()).statusCode())
                .isEqualTo(400);
        assertThat(api.post("/api/runs", Map.of("code", "", "lesson", "ghost-vectors", "demo", "solution.js"))
                        .statusCode())
                .isEqualTo(404);
    }
}
