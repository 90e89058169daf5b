package fourghosts.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.engine.Fixtures;
import fourghosts.engine.Move;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games played by an independent model of the Classroom rules. */
class TracesTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic-cleared", "ghost-vectors", "no-house-two-tunnels", "standing-still"})
    void everyFieldOfEveryFrameMatches(String name) {
        JsonNode trace = Fixtures.json(Fixtures.text("/traces/" + name + ".json"));
        List<Move> moves = new ArrayList<>();
        trace.get("moves").forEach(move -> moves.add(Move.parse(move.asText()).orElseThrow()));
        Replay replay = new Replay(Fixtures.world(trace.get("world").toString()), Recording.of(moves));

        JsonNode frames = Fixtures.JSON.valueToTree(replay.frames());

        assertContains(frames, trace.get("frames"), "frames");
        assertThat(replay.end().outcome()).hasToString(trace.get("outcome").asText());
    }

    private static void assertContains(JsonNode actual, JsonNode expected, String path) {
        if (expected.isObject()) {
            expected.properties()
                    .forEach(it -> assertContains(actual.path(it.getKey()), it.getValue(), path + "." + it.getKey()));
        } else if (expected.isArray()) {
            assertThat(actual.size()).as(path).isEqualTo(expected.size());
            for (int i = 0; i < expected.size(); i++) {
                assertContains(actual.get(i), expected.get(i), path + "[" + i + "]");
            }
        } else {
            assertThat(actual.toString()).as(path).isEqualTo(expected.toString());
        }
    }
}
