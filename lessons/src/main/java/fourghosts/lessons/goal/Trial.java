package fourghosts.lessons.goal;

import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.goal.Standing;
import fourghosts.lessons.fact.Run;
import java.util.List;

/** One run that is being held against a lesson's goals. */
public final class Trial {
    private final Run run;
    private final Goal goal;
    private final Reference reference;
    private final List<Standing> standings;

    public Trial(Run run, Checklist checklist, Reference reference) {
        this.run = run;
        this.reference = reference;
        goal = checklist.gameGoal();
        standings = Progress.of(goal, run.replay()).standings();
    }

    Run run() {
        return run;
    }

    Reference reference() {
        return reference;
    }

    /** A star's requirement is judged beside the goal, since "by tick 40" is about the rest. */
    Standing standing(Requirement part) {
        int index = goal.parts().indexOf(part);
        return index >= 0
                ? standings.get(index)
                : Progress.of(goal.and(part), run.replay()).standings().get(standings.size());
    }
}
