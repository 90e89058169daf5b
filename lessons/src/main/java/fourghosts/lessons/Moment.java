package fourghosts.lessons;

import fourghosts.engine.GhostName;
import org.jspecify.annotations.Nullable;

/**
 * A tick worth watching.
 *
 * @param id what a run request calls its demo
 * @param ghost the ghost to explain there
 * @param claim the run that shows it, and the facts that make the text true
 * @param locked whether that run is the solution's, and so cannot be shown to a learner
 */
public record Moment(
        String id, String text, int tick, @Nullable GhostName ghost, Claim claim, boolean locked) {}
