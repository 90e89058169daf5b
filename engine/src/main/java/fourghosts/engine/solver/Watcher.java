package fourghosts.engine.solver;

import java.util.OptionalInt;

/** Follows a search from the thread that started it, and may end it early. */
public interface Watcher {
    /** Lets the search run until its budget is spent or its thread is interrupted. */
    Watcher PATIENT = (work, bestTicks) -> !Thread.currentThread().isInterrupted();

    /**
     * Is asked very often. After false, the search returns the best that it has.
     *
     * @param work the ticks played so far
     * @param bestTicks the length of the best solution so far
     */
    boolean mayGoOn(long work, OptionalInt bestTicks);
}
