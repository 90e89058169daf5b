package fourghosts.server.testing.school;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fourghosts.lessons.source.YamlText;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.Json;
import fourghosts.server.testing.Api;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** An exercise, worked on with the requests that the builder's page makes. */
public record TestExercise(Person author, String id) {

    /** @param fields those of the form that starts one, such as {@code "from", "classic"} */
    public static TestExercise start(Person author, String... fields) {
        return openedBy(author, author.post("/exercises", fields));
    }

    public static TestExercise upload(Person author, byte[] file) {
        return openedBy(author, author.upload("/exercise-uploads", file));
    }

    private static TestExercise openedBy(Person author, HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply::body).isEqualTo(303);
        return new TestExercise(author, Person.location(reply).replace("/exercises/", ""));
    }

    public String path() {
        return "/exercises/" + id;
    }

    public JsonNode design() {
        return pageData().path("design");
    }

    public HttpResponse<String> save(JsonNode design, int revision) {
        return author.json("PUT", "/api" + path(), Json.write(Map.of("revision", revision, "design", design)));
    }

    /** Merges keys, written as YAML, into the design's {@code world}, {@code settings} or {@code files}, and saves. */
    public TestExercise set(String part, String yaml) {
        return set(part, (Map<?, ?>) YamlText.parse("test", yaml).plain());
    }

    public TestExercise set(String part, Map<?, ?> keys) {
        JsonNode data = pageData();
        JsonNode design = data.path("design");
        ((ObjectNode) design.path(part)).setAll((ObjectNode) Json.MAPPER.valueToTree(keys));
        HttpResponse<String> reply = save(design, data.path("revision").asInt());
        assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
        return this;
    }

    public TestExercise solvedBy(String code) {
        return set("files", Map.of("solution.js", code));
    }

    /** Presses Solve, and has the result checked. */
    public TestExercise solve() {
        HttpResponse<String> reply = ask("solution");
        assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
        solvedBy(Api.json(reply).path("script").asText());
        assertThat(faults()).isEmpty();
        return this;
    }

    /** Sends the design to {@code review}, {@code release}, {@code remarks}, {@code solution} or {@code preview}. */
    public HttpResponse<String> ask(String action) {
        return author.json("POST", "/api" + path() + "/" + action, design().toString());
    }

    public JsonNode review() {
        return Api.json(ask("review"));
    }

    /** Why it cannot be assigned. */
    public List<String> faults() {
        return review().required("concerns")
                .valueStream()
                .filter(concern -> concern.path("blocking").asBoolean())
                .map(concern -> concern.path("message").asText())
                .toList();
    }

    public byte[] zip() {
        var reply = author.send(author.request(path() + "/zip"), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(reply.statusCode()).isEqualTo(200);
        return reply.body();
    }

    /** Each learner's card on the page of variants, which has them made. */
    public List<JsonNode> variantsIn(SchoolClass schoolClass) {
        List<JsonNode> cards = new ArrayList<>();
        for (int total = 1; cards.size() < total; ) {
            var reply = author.json(
                    "POST", "/api" + schoolClass.path() + "/variants/" + id + "?from=" + cards.size(), "{}");
            assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
            total = Api.json(reply).path("total").asInt();
            Api.json(reply).path("cards").forEach(cards::add);
        }
        return cards;
    }

    private JsonNode pageData() {
        String attribute = StringUtils.substringBetween(author.get(path()).body(), "data-exercise=\"", "\"");
        return Json.read(StringEscapeUtils.unescapeHtml4(attribute), JsonNode.class);
    }
}
