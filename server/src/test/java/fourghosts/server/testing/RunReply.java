package fourghosts.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.http.Json;
import java.net.http.HttpResponse;
import java.util.List;

/** A run's stream, sorted by type of message. */
public record RunReply(JsonNode start, List<JsonNode> frames, List<JsonNode> boards, JsonNode end) {
    public static RunReply of(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response::body).isEqualTo(200);
        List<JsonNode> messages = response.body()
                .lines()
                .map(line -> Json.read(line, JsonNode.class))
                .toList();
        return new RunReply(
                messages.get(0),
                ofType(messages, "frame"),
                ofType(messages, "board"),
                messages.get(messages.size() - 1));
    }

    private static List<JsonNode> ofType(List<JsonNode> messages, String type) {
        return messages.stream()
                .filter(message -> message.path("type").asText().equals(type))
                .toList();
    }
}
