package fourghosts.engine;

import java.util.List;
import java.util.Optional;

/** The four ghosts, in the order in which they move and meet Pac-Man. */
public enum GhostName {
    BLINKY,
    PINKY,
    INKY,
    CLYDE;

    public static final List<GhostName> ALL = List.of(values());

    private final String word = Words.of(this);

    public static Optional<GhostName> parse(String word) {
        return Words.parse(GhostName.class, word);
    }

    /** Blinky's is always 0 and Clyde's 3, whoever is absent. */
    @SuppressWarnings("EnumOrdinal") // The order is a rule of the game.
    public int index() {
        return ordinal();
    }

    /** The name as a sentence writes it: "Blinky". */
    public String title() {
        return Words.capitalised(word);
    }

    @Override
    public String toString() {
        return word;
    }
}
