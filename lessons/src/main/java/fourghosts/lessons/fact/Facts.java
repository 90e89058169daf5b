package fourghosts.lessons.fact;

import java.util.Map;

/**
 * The facts of a run as seen from one of its frames.
 *
 * @param extras the facts that a {@link Vocabulary} adds, and {@link #MISMATCH}
 */
public record Facts(Run run, int tick, Map<String, ?> extras) {
    /** The extra that holds the tick at which a ghost first strays from its rule. */
    public static final String MISMATCH = "mismatch";

    /** The facts as seen from the last frame. */
    public static Facts of(Run run, Map<String, ?> extras) {
        return new Facts(run, run.lastTick(), extras);
    }

    public Facts at(int other) {
        return new Facts(run, other, extras);
    }

    /** A fact, in the form that {@link Values#of} gives. */
    public Object get(String name) {
        if (extras.containsKey(name)) {
            return Values.of(extras.get(name));
        }
        if (FrameFacts.has(name)) {
            return Values.of(FrameFacts.get(name, run, tick));
        }
        return RunFacts.has(name) ? run.fact(name) : Values.NONE;
    }
}
