package fourghosts.lessons.judge;

import fourghosts.engine.replay.Replay;
import fourghosts.lessons.goal.GoalItem;
import fourghosts.lessons.script.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run in a lesson, ready to be streamed.
 *
 * @param replay the game in the first world that fails, else in the shown one
 * @param failure the error or limit that stopped the script there
 * @param goal the items of the stream's {@code start.goal}
 * @param verdict null for a preview or a demo
 */
public record Judgement(
        Replay replay,
        @Nullable Problem failure,
        List<Problem> warnings,
        List<GoalItem> goal,
        @Nullable Verdict verdict) {

    /** Whether the learner tried the task: not a preview, a demo or a round still being answered. */
    public boolean isAttempt() {
        return verdict != null && !verdict.unfinished();
    }
}
