package fourghosts.server.run;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.engine.codec.Codec;
import fourghosts.engine.game.Game;
import fourghosts.engine.replay.Board;
import fourghosts.engine.replay.Capture;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.replay.Playhead;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.rules.Rules;
import fourghosts.lessons.goal.GoalItem;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Problem;
import fourghosts.server.http.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The messages of a run's stream, shaped as docs/api.md gives them. */
public final class Messages {
    record Start(String type, Rules rules, @JsonUnwrapped Board board, Goal goal) {}

    record Goal(List<GoalItem> items) {}

    record Tick(String type, @JsonUnwrapped Frame frame) {}

    record NewBoard(String type, int tick, @JsonUnwrapped Board board) {}

    /** The last message. */
    @JsonPropertyOrder({"type", "outcome", "ticks", "score"})
    public record End(
            String type,
            String outcome,
            int ticks,
            int score,
            List<String> output,
            List<Problem> warnings,
            @Nullable Problem error,
            @Nullable JsonNode answer,
            @Nullable Capture capture,
            @JsonUnwrapped @Nullable Verdict verdict,
            boolean solvable,
            String replay) {}

    private Messages() {}

    static Start start(Run run, Playhead first) {
        return new Start(
                "start",
                run.replay().world().rules(),
                first.board(),
                new Goal(run.result().goal()));
    }

    static Tick frame(Playhead head) {
        return new Tick("frame", head.frame());
    }

    static NewBoard board(Playhead head) {
        return new NewBoard("board", head.game().tick(), head.board());
    }

    /** Its outcome, ticks and score come from replaying the recording, never from the script. */
    public static End end(Run run) {
        Replay replay = run.replay();
        Game last = replay.end();
        Problem failure = run.result().failure();
        String answer = replay.recording().answer();
        return new End(
                "end",
                failure == null ? last.outcome().toString() : failure.kind().isLimit() ? "limit" : "error",
                last.tick(),
                last.score(),
                replay.output(),
                run.result().warnings(),
                failure,
                answer == null ? null : Json.read(answer, JsonNode.class),
                replay.capture().orElse(null),
                run.result().verdict(),
                run.solvable(),
                Codec.toText(replay));
    }
}
