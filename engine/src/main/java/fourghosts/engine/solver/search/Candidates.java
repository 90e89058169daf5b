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
    private static final int MAX_RATING = (1 << (Long.SIZE - 2 - SLOT_BITS - COMMAND_BITS)) - 1;
    private static final long EMPTY = Long.MAX_VALUE;

    /** Layers' worth of explored nodes to remember, which keeps the beam from walking in circles. */
    private static final int LAYERS_REMEMBERED = 8;

    private final int width;
    private final int perNiche;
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
        ranks = new long[slots];
        identities = new long[slots];
        niches = new long[slots];
        chosen = new int[width];
        crowdedOut = new int[slots];
        explored = new Tally(Math.max(1024, width * LAYERS_REMEMBERED));
        crowds = new Tally(width + 1);
    }

    void leaveEmpty(int slot) {
        ranks[slot] = EMPTY;
    }

    /** Among equal ratings the child with fewer commands wins, which keeps scripts readable. */
    void offer(int slot, int rating, int commands, long identity, long niche) {
        long rank = Math.min(rating, MAX_RATING) + 1L;
        rank = rank << COMMAND_BITS | Math.min(commands, MAX_COMMANDS);
        ranks[slot] = rank << SLOT_BITS | slot;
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

    int bestRating() {
        return (int) (ranks[0] >>> (SLOT_BITS + COMMAND_BITS)) - 1;
    }

    /** Whether any child so far was left out merely for want of room. */
    boolean anyDropped() {
        return anyDropped;
    }

    private void rank(int slots) {
        ranked = 0;
        for (int slot = 0; slot < slots; slot++) {
            if (ranks[slot] != EMPTY) {
                ranks[ranked++] = ranks[slot];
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
