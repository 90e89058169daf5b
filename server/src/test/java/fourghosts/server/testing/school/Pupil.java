package fourghosts.server.testing.school;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.classes.Learner;
import fourghosts.server.http.Json;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.RunReply;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** A learner at a signed-in browser. */
public record Pupil(Learner learner, Person browser) {

    public String id() {
        return learner.id();
    }

    /** The teacher's page about their work in a lesson. */
    public String review(String lesson) {
        return learner.path() + "/lessons/" + lesson;
    }

    public String page(String path) {
        return browser.get(path).body();
    }

    public JsonNode get(String path) {
        return Api.json(browser.get(path));
    }

    public HttpResponse<String> post(String path, Map<String, ?> body) {
        return browser.json("POST", path, Json.write(body));
    }

    public HttpResponse<String> put(String path, Map<String, ?> body) {
        return browser.json("PUT", path, Json.write(body));
    }

    /** Returns the run's last message. */
    public JsonNode run(String lesson, String code) {
        return RunReply.of(post("/api/runs", Map.of("lesson", lesson, "code", code)))
                .end();
    }

    /** Saves a draft as the page called {@code writer} would. */
    public JsonNode save(String lesson, String code, String writer, int edit, long base) {
        var reply =
                put("/api/drafts", Map.of("name", lesson, "code", code, "writer", writer, "edit", edit, "base", base));
        assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
        return Api.json(reply);
    }

    /** The versions of a draft, newest first. */
    public List<String> history(String lesson) {
        return get("/api/drafts/history?name=" + lesson).findValuesAsText("code");
    }

    /** Returns the share's path. */
    public String share(String code) {
        return "/s/"
                + Api.json(post("/api/shares", Map.of("code", code))).path("id").asText();
    }
}
