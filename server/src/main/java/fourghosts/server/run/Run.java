package fourghosts.server.run;

import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Judgement;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.server.course.LessonPolicy;
import java.util.List;
import java.util.Optional;

/**
 * A script that has been played.
 *
 * @param solvable whether the solver may be asked for a hint on it
 */
public record Run(Replay replay, Result result, boolean solvable) {
    public static Run inLesson(Lesson lesson, Submission submission, ScriptRunner runner) {
        Judgement judged = Judge.judge(lesson, submission, runner);
        var result = new Result(judged.failure(), judged.warnings(), judged.goal(), judged.verdict());
        return new Run(judged.replay(), result, lesson.offersRouteHints() && submission.demo() == null);
    }

    /** Without a fixed world, the script may choose its own. */
    public static Run inPlayground(String code, Optional<World> fixed, ScriptRunner runner) {
        Permissions permissions = Permissions.PLAYGROUND.withMayChooseWorld(fixed.isEmpty());
        ScriptResult script = runner.run(new ScriptJob(code, List.of(fixed.orElseGet(World::classic)), permissions));
        ScriptResult.Played played = script.played().get(0);
        var replay = new Replay(fixed.orElse(played.world()), played.recording());
        return new Run(
                played.failure() == null ? replay : replay.cutShort(),
                new Result(played.failure(), script.warnings(), List.of(), null),
                played.recording().steeredGhosts().isEmpty());
    }

    /** Whether the learner tried the task: not a preview, an example or a round still being answered. */
    public boolean isAttempt() {
        Verdict verdict = result.verdict();
        return verdict != null && !verdict.unfinished();
    }

    Run limitedBy(LessonPolicy policy) {
        return new Run(replay, policy.solution() ? result : result.withoutSolution(), solvable && policy.hints());
    }
}
