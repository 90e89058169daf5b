package fourghosts.engine.solver.search;

import java.util.Arrays;

/**
 * Counts 64-bit keys in fixed memory. When it is full it forgets everything, which makes a search
 * repeat work but never skip any.
 */
final class Tally {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final long[] keys;
    private final int[] counts;
    private final int shift;
    private int size;

    Tally(int capacity) {
        int slots = Integer.highestOneBit(Math.max(capacity, 4) - 1) * 4;
        keys = new long[slots];
        counts = new int[slots];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(slots);
    }

    int count(long key) {
        return counts[slotOf(key)];
    }

    /** Counts the key once more and returns how often it had been counted before. */
    int add(long key) {
        if (size * 2 >= keys.length) {
            clear();
        }
        int slot = slotOf(key);
        if (counts[slot] == 0) {
            keys[slot] = key;
            size++;
        }
        return counts[slot]++;
    }

    void clear() {
        Arrays.fill(counts, 0);
        size = 0;
    }

    private int slotOf(long key) {
        int slot = (int) ((key * GOLDEN_RATIO) >>> shift);
        while (counts[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
