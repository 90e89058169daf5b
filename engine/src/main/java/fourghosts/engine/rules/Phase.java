package fourghosts.engine.rules;

import fourghosts.engine.Mode;
import fourghosts.engine.Time;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of the schedule. Roaming ghosts reverse whenever one gives way to the next.
 *
 * @param length in {@link fourghosts.engine.Time} units; the last phase lasts {@link #FOR_EVER}
 */
public record Phase(Mode mode, long length) {
    public static final long FOR_EVER = Long.MAX_VALUE / 2;

    /** Scatter first, then alternating. A phase of 0 s is skipped, which joins its neighbours. */
    public static List<Phase> alternating(List<Double> seconds) {
        List<Phase> phases = new ArrayList<>();
        for (int i = 0; i <= seconds.size(); i++) {
            Mode mode = i % 2 == 0 ? Mode.SCATTER : Mode.CHASE;
            long length = i == seconds.size() ? FOR_EVER : Time.units(seconds.get(i));
            if (length == 0) {
                continue;
            }
            int last = phases.size() - 1;
            if (last >= 0 && phases.get(last).mode == mode) {
                length = Math.min(FOR_EVER, length + phases.remove(last).length);
            }
            phases.add(new Phase(mode, length));
        }
        return List.copyOf(phases);
    }
}
