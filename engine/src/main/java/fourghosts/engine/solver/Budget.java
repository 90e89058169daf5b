package fourghosts.engine.solver;

/**
 * How hard to search, in ticks played. One core plays a few million a second. The same budget gives
 * the same solution on every machine.
 *
 * @param work when to give up without a solution
 * @param polish when to stop looking for a shorter solution; 0 takes the first
 */
public record Budget(long work, long polish) {

    /** Stops at the first solution. */
    public static Budget firstWithin(long work) {
        return new Budget(work, 0);
    }

    /** Spends all of the work on a shorter solution, unless the shortest is proved sooner. */
    public static Budget bestWithin(long work) {
        return new Budget(work, work);
    }
}
