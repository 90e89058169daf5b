package fourghosts.engine.solver.search;

import fourghosts.engine.Move;

/**
 * What a {@link Beam} is looking for. Each thread gets a quest of its own, so one may keep scratch
 * space, but its answers must depend on the node alone.
 */
public interface Quest {
    /** The rating of a node that is what the search is looking for. */
    long ARRIVED = -1;

    /** The rating of a node that is certain to lead nowhere. */
    long HOPELESS = Long.MAX_VALUE;

    boolean allows(Node node, Move move);

    /** {@link #ARRIVED}, {@link #HOPELESS}, or a guess from 0 up at how far there is to go. */
    long rate(Node node);

    /** Nodes with one identity have the same future, so only the first of them is explored. */
    long identity(Node node);

    /** Nodes of one niche are alike. The beam spreads over many niches so as not to die out at once. */
    long niche(Node node);

    /** How many ticks this quest has played by itself so far, which count as work. */
    default long ticksPlayed() {
        return 0;
    }
}
