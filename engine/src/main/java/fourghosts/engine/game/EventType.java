package fourghosts.engine.game;

import fourghosts.engine.Words;

/** What can happen in a tick, in the order in which a frame lists it. */
public enum EventType {
    BUMP,
    DOT,
    ENERGIZER,
    FRUIT_EATEN,
    GHOST_EATEN,
    FRIGHT_OVER,
    MODE,
    /** A ghost's {@code next} points backwards for the first time since it came to owe that. */
    REVERSAL,
    RELEASE,
    EXTRA_LIFE,
    /** A life is lost and the next begins. */
    DEATH,
    /** The board is cleared and the next level begins. */
    LEVEL,
    /** The last life is lost. */
    CAUGHT,
    /** The last board is cleared. */
    CLEARED;

    private final String word = Words.of(this);

    @SuppressWarnings("EnumOrdinal") // Only ever a position in one running game's bit set.
    long bit() {
        return 1L << ordinal();
    }

    @Override
    public String toString() {
        return word;
    }
}
