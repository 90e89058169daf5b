package fourghosts.engine;

import java.util.List;
import java.util.Optional;

/** The four directions, in the order that breaks every tie. */
public enum Direction {
    UP(0, -1),
    LEFT(-1, 0),
    DOWN(0, 1),
    RIGHT(1, 0);

    public static final List<Direction> ALL = List.of(values());
    private static final Direction[] BY_INDEX = values();

    private final int dx;
    private final int dy;
    private final String word = Words.of(this);

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public static Direction at(int index) {
        return BY_INDEX[index];
    }

    public static Optional<Direction> parse(String word) {
        return Words.parse(Direction.class, word);
    }

    /** 0 to 3, in tie order; opposite directions differ by 2. */
    @SuppressWarnings("EnumOrdinal") // The order is a rule of the game.
    public int index() {
        return ordinal();
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public Direction opposite() {
        return at(index() ^ 2);
    }

    @Override
    public String toString() {
        return word;
    }
}
