package fourghosts.engine.solver.search;

import java.util.Arrays;

/**
 * The rated children of one layer of a beam, and the choice of those that go on. Each child has a
 * fixed slot, so the choice does not depend on which thread rated it, or when.
 */
final class Candidates {
    private static final int SLOT_BITS = 22;
    private static final int COMMAND_BITS = 12;
    private static final int MAX_COMMANDS = (1 << COMMAND_BITS) - 1;
    private static final int MAX_LAG = (1 << (Long.SIZE - 2 - SLOT_BITS - COMMAND_BITS)) - 1;

    /** Layers' worth of explored nodes to remember, which keeps the beam from walking in circles. */
    private static final int LAYERS_REMEMBERED = 8;

    private final int width;
    private final int perNiche;
    private final long[] ratings;
    private final int[] commands;
    private final long[] ranks;
    private final long[] identities;
    private final long[] niches;
    private final int[] chosen;
    private final int[] crowdedOut;
    private final Tally explored;
    private final Tally crowds;
    private int ranked;
    private int chosenCount;
    private boolean anyDropped;

    Candidates(int width, int perNiche, int slots) {
        this.width = width;
        this.perNiche = perNiche;
        ratings = new long[slots];
        commands = new int[slots];
        ranks = new long[slots];
        identities = new long[slots];
        niches = new long[slots];
        chosen = new int[width];
        crowdedOut = new int[slots];
        explored = new Tally(Math.max(1024, width * LAYERS_REMEMBERED));
        crowds = new Tally(width + 1);
    }

    void leaveEmpty(int slot) {
        ratings[slot] = Quest.HOPELESS;
    }

    void offer(int slot, long rating, int commandCount, long identity, long niche) {
        ratings[slot] = rating;
        commands[slot] = commandCount;
        identities[slot] = identity;
        niches[slot] = niche;
    }

    /** Ranks the first so many slots and chooses the best, arrivals first. Returns how many. */
    int choose(int slots) {
        rank(slots);
        chosenCount = 0;
        crowds.clear();
        int waiting = 0;
        int next = 0;
        for (; next < ranked && chosenCount < width; next++) {
            int slot = slotOf(ranks[next]);
            if (crowds.count(niches[slot]) >= perNiche) {
                crowdedOut[waiting++] = slot;
            } else if (take(slot)) {
                crowds.add(niches[slot]);
            }
        }
        int admitted = 0;
        while (admitted < waiting && chosenCount < width) {
            take(crowdedOut[admitted++]);
        }
        anyDropped |= next < ranked || admitted < waiting;
        return chosenCount;
    }

    int chosenSlot(int index) {
        return chosen[index];
    }

    /** The rating of the first node chosen. */
    long bestRating() {
        return ratings[chosen[0]];
    }

    /** Whether any child so far was left out merely for want of room. */
    boolean anyDropped() {
        return anyDropped;
    }

    /** Among equal ratings the child with fewer commands wins, which keeps scripts readable. */
    private void rank(int slots) {
        long best = Quest.HOPELESS;
        for (int slot = 0; slot < slots; slot++) {
            best = Math.min(best, ratings[slot]);
        }
        ranked = 0;
        for (int slot = 0; slot < slots; slot++) {
            if (ratings[slot] != Quest.HOPELESS) {
                long lag = Math.min(ratings[slot] - best, MAX_LAG);
                ranks[ranked++] = (lag << COMMAND_BITS | Math.min(commands[slot], MAX_COMMANDS)) << SLOT_BITS | slot;
            }
        }
        Arrays.sort(ranks, 0, ranked);
    }

    private boolean take(int slot) {
        boolean isNew = explored.add(identities[slot]) == 0;
        if (isNew) {
            chosen[chosenCount++] = slot;
        }
        return isNew;
    }

    private static int slotOf(long rank) {
        return (int) rank & ((1 << SLOT_BITS) - 1);
    }
}
