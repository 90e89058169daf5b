package fourghosts.engine.solver.search;

/** Builds the 64-bit identities and niches of a {@link Quest}. */
public final class Hashes {
    private Hashes() {}

    public static long mix(long hash, long value) {
        long product = (Long.rotateLeft(hash, 23) + value + 1) * 0xD6E8FEB86659FD93L;
        return product ^ product >>> 32;
    }
}
