package fourghosts.server.exercise;

import fourghosts.engine.goal.Progress;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Judgement;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Star thresholds that a solution just meets. */
final class StarGoals {
    private StarGoals() {}

    /** One star for its speed and one for its length; empty if it does not pass. */
    static Optional<List<Object>> earnedBy(Lesson lesson, ScriptRunner runner) {
        String code = lesson.solution().text();
        Judgement judged = Judge.judge(lesson, Submission.of(code), runner);
        Verdict verdict = judged.verdict();
        if (verdict == null || !verdict.passed()) {
            return Optional.empty();
        }
        List<Object> stars = new ArrayList<>();
        Progress.of(lesson.gameGoal(), judged.replay()).standings().stream()
                .filter(standing -> standing.part().isTimed())
                .flatMapToInt(standing -> standing.metAt().stream())
                .max()
                .ifPresent(tick -> stars.add(Map.of("ticks", Math.max(1, tick))));
        CodeShape shape = runner.run(new ScriptJob(code, List.of(lesson.world()), lesson.permissions()))
                .shape();
        if (shape.commands() > 0) {
            stars.add(Map.of("commands", shape.commands()));
        }
        return Optional.of(stars);
    }
}
