package fourghosts.engine.maze;

import fourghosts.engine.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a tile holds, and the character that draws it in a maze's rows. */
public enum Cell {
    WALL('#'),
    DOT('.'),
    ENERGIZER('o'),
    FLOOR(' '),
    DOOR('-'),
    HOUSE('H');

    private static final List<Cell> ALL = List.of(values());

    private final char symbol;

    Cell(char symbol) {
        this.symbol = symbol;
    }

    static @Nullable Cell drawnAs(int symbol) {
        for (Cell cell : ALL) {
            if (cell.symbol == symbol) {
                return cell;
            }
        }
        return null;
    }

    public char symbol() {
        return symbol;
    }

    public boolean isFood() {
        return this == DOT || this == ENERGIZER;
    }

    /** Whether Pac-Man and roaming or frightened ghosts may stand here. */
    public boolean isWalkable() {
        return this == FLOOR || isFood();
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
