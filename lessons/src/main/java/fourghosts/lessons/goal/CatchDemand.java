package fourghosts.lessons.goal;

import static fourghosts.lessons.fact.Values.describe;

import fourghosts.engine.GhostName;
import fourghosts.engine.replay.Capture;
import org.jspecify.annotations.Nullable;

/**
 * The learner is on the ghosts' side: Pac-Man must be caught in time.
 *
 * @param by null if any ghost will do
 */
record CatchDemand(double seconds, @Nullable GhostName by) implements Demand {
    @Override
    public String text() {
        String who = by == null ? "Catch" : by.title() + " catches";
        return who + " Pac-Man within " + describe(seconds) + " s";
    }

    @Override
    public Finding examine(Trial trial) {
        Capture capture = trial.run().replay().capture().orElse(null);
        if (capture == null) {
            return Finding.unmet("Pac-Man got away. Watch where he goes, and where your ghost aims.");
        }
        if (by != null && capture.ghost() != by) {
            return Finding.unmet(capture.ghost().title() + " caught him before " + by.title() + " could.");
        }
        return capture.time() <= seconds
                ? Finding.metAt(capture.tick())
                : Finding.unmet("He was caught at %s s. Can you catch him by %s s?"
                        .formatted(describe(capture.time()), describe(seconds)));
    }
}
