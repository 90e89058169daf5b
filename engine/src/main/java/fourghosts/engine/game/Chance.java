package fourghosts.engine.game;

/** The game's only randomness: a hash of the seed and the moment, so it needs no state. */
final class Chance {
    private Chance() {}

    /** A ghost's number for this frame. Ticks count from the round's start, which restarts it. */
    static int draw(State game, int index) {
        return fmix32(game.stage.world.seed() * 65537 + 4 * (game.tick - game.roundStartTick) + index + 1);
    }

    /** As {@link #draw}, but different on each level. */
    static int drawForLevel(State game, int index) {
        return fmix32(draw(game, index) + game.stage.level);
    }

    /** A number that stays the same throughout a level. */
    static int fixedForLevel(State game, int purpose) {
        return fmix32(fmix32(game.stage.world.seed() * 65537 + game.stage.level) + purpose);
    }

    /** MurmurHash3's 32-bit finalizer. */
    private static int fmix32(int value) {
        int hash = (value ^ value >>> 16) * 0x85ebca6b;
        hash = (hash ^ hash >>> 13) * 0xc2b2ae35;
        return hash ^ hash >>> 16;
    }
}
