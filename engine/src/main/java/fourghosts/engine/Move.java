package fourghosts.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What Pac-Man does in one tick. */
public enum Move {
    UP,
    LEFT,
    DOWN,
    RIGHT,
    STAY;

    public static final List<Move> ALL = List.of(values());
    private static final Move[] BY_INDEX = values();

    private final String word = Words.of(this);

    public static Move at(int index) {
        return BY_INDEX[index];
    }

    public static Move of(Direction direction) {
        return at(direction.index());
    }

    public static Optional<Move> parse(String word) {
        return Words.parse(Move.class, word);
    }

    /** The {@link Direction#index} of the move, or 4 for staying. */
    @SuppressWarnings("EnumOrdinal") // Recordings store this number.
    public int index() {
        return ordinal();
    }

    /** Null for {@link #STAY}. */
    public @Nullable Direction direction() {
        return this == STAY ? null : Direction.at(index());
    }

    @Override
    public String toString() {
        return word;
    }
}
