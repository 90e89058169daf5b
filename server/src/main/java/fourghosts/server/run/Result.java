package fourghosts.server.run;

import fourghosts.lessons.goal.GoalItem;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a run tells besides its game. Shares and attempts store it as JSON, so its fields keep their names.
 *
 * @param failure the error or limit that stopped the script
 * @param verdict null without a lesson, and for a preview
 */
public record Result(
        @Nullable Problem failure,
        List<Problem> warnings,
        List<GoalItem> goal,
        @Nullable Verdict verdict) {
    Result withoutSolution() {
        return new Result(failure, warnings, goal, verdict == null ? null : verdict.withoutSolution());
    }
}
