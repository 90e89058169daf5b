package fourghosts.server.sandbox;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptResult;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The scripts whose results outside programs rely on, through a real worker. */
class ContractCasesTest {
    static Stream<JsonNode> cases() throws IOException {
        try (InputStream in = ContractCasesTest.class.getResourceAsStream("/sandbox/scripts.json")) {
            return new ObjectMapper().readTree(in).get("cases").valueStream();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void endsAsAgreed(JsonNode expected) {
        List<String> kinds = expected.has("kind")
                ? List.of(expected.get("kind").asText())
                : ScriptFile.texts(expected.path("kinds"));
        String code = expected.get("code").asText();
        Sandbox sandbox = kinds.contains("time") ? Sandboxes.impatient() : Sandboxes.usual();
        ScriptResult result = sandbox.runner().run(Sandboxes.job(code));
        ScriptResult.Played played = result.played().get(0);

        assertThat(Sandboxes.outcome(played))
                .as(code)
                .isEqualTo(expected.get("outcome").asText());
        if (expected.has("ticks")) {
            assertThat(played.recording().ticks())
                    .as(code)
                    .isEqualTo(expected.get("ticks").asInt());
        }
        if (expected.has("output")) {
            assertThat(Sandboxes.replay(played).output()).isEqualTo(ScriptFile.texts(expected.get("output")));
        }
        if (expected.has("warns")) {
            assertThat(!result.warnings().isEmpty())
                    .as(code)
                    .isEqualTo(expected.get("warns").asBoolean());
        }
        if (!kinds.isEmpty()) {
            assertFailure(requireNonNull(played.failure()), kinds, expected);
        }
    }

    private static void assertFailure(Problem failure, List<String> kinds, JsonNode expected) {
        assertThat(failure.kind().toString()).as("%s", failure).isIn(kinds);
        if (expected.has("line")) {
            assertThat(failure.line())
                    .as("%s", failure)
                    .isEqualTo(expected.get("line").asInt());
        }
        for (String word : ScriptFile.texts(expected.path("mentions"))) {
            assertThat(failure.message()).containsIgnoringCase(word);
        }
    }
}
