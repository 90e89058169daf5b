package fourghosts.lessons.goal;

import fourghosts.engine.GhostName;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.source.Code;
import org.jspecify.annotations.Nullable;

/** Plays the lesson's own scripts, for the goals that compare a learner's run with one. */
public interface Reference {
    /** The key's run in the world of the learner's. */
    Run answerKey(Code key, Run learners);

    /** The learner's moves again, with the ghost following the rule, or its own if that is null. */
    Run underRule(GhostName ghost, @Nullable Code rule, Run learners);
}
