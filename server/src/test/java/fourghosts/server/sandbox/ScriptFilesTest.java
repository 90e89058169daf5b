package fourghosts.server.sandbox;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptResult;
import java.util.List;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScriptFilesTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("fourghosts.server.sandbox.ScriptFile#all")
    void doesWhatItSays(ScriptFile file) {
        JsonNode notes = file.notes();
        boolean burnsCpu = notes.path("kind").asText().equals("time");
        ScriptResult result =
                (burnsCpu ? Sandboxes.impatient() : Sandboxes.usual()).runner().run(file.job());
        if (!notes.has("kind")) {
            assertThat(result.played().get(0).failure()).as(file.name()).isNull();
        }
        notes.forEachEntry((key, expected) -> {
            if (!key.equals("world") && !key.equals("lesson")) {
                assertThat(observe(key, file.code(), result))
                        .as("%s of %s", key, file)
                        .isEqualTo(expected.isArray() ? ScriptFile.texts(expected) : expected.asText());
            }
        });
    }

    @Test
    void everyMessageHasAScriptThatTriggersIt() throws Exception {
        List<String> triggered = ScriptFile.all().stream()
                .flatMap(file -> Stream.of("message", "warning").map(file.notes()::path))
                .map(JsonNode::asText)
                .toList();
        ResourceBundle catalogue = ResourceBundle.getBundle("messages.sandbox");
        for (String key : catalogue.keySet()) {
            String pattern = Pattern.compile("%[\\d$,]*[sd]")
                    .splitAsStream(catalogue.getString(key))
                    .map(Pattern::quote)
                    .collect(joining(".+"));
            assertThat(triggered).as(key).anyMatch(message -> message.matches(pattern));
        }
    }

    private static Object observe(String key, String code, ScriptResult result) {
        ScriptResult.Played played = result.played().get(0);
        Recording recording = played.recording();
        Replay replay = Sandboxes.replay(played);
        return switch (key) {
            case "outcome" -> Sandboxes.outcome(played);
            case "ticks" -> String.valueOf(replay.end().tick());
            case "score" -> String.valueOf(replay.end().score());
            case "prints" -> replay.output();
            case "printCount" -> String.valueOf(replay.output().size());
            case "answer" -> String.valueOf(recording.answer());
            case "warning" -> result.warnings().stream().map(Problem::message).collect(joining("\n"));
            case "lines" ->
                IntStream.rangeClosed(1, recording.ticks())
                        .mapToObj(tick -> String.valueOf(recording.line(tick)))
                        .toList();
            case "marks" ->
                recording.marks().stream()
                        .map(m -> "%d: %d %d %s".formatted(m.tick(), m.x(), m.y(), m.colour()))
                        .toList();
            default -> observeFailure(key, code, requireNonNull(played.failure(), "It did not fail"));
        };
    }

    private static String observeFailure(String key, String code, Problem failure) {
        return switch (key) {
            case "kind" -> failure.kind().toString();
            case "line" -> String.valueOf(failure.line());
            case "message" -> failure.message();
            case "fixed" -> failure.fix() == null ? "no fix" : applyToOneLine(failure.fix(), code);
            default -> throw new IllegalArgumentException("Unknown note: " + key);
        };
    }

    private static String applyToOneLine(Fix fix, String code) {
        Fix.Edit edit = fix.edits().get(0);
        return new StringBuilder(code)
                .replace(edit.column() - 1, edit.endColumn() - 1, edit.text())
                .toString();
    }
}
