package fourghosts.engine.design;

import fourghosts.engine.Tile;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A maze being drawn, which starts as solid wall. */
final class Canvas {
    private final char[][] rows;

    Canvas(int width, int height) {
        rows = new char[height][width];
        for (char[] row : rows) {
            Arrays.fill(row, Cell.WALL.symbol());
        }
    }

    int width() {
        return rows[0].length;
    }

    int height() {
        return rows.length;
    }

    /** Fills the rectangle with these opposite corners, which may be one line or one tile. */
    void fill(Tile a, Tile b, Cell cell) {
        for (int y = Math.min(a.y(), b.y()); y <= Math.max(a.y(), b.y()); y++) {
            Arrays.fill(rows[y], Math.min(a.x(), b.x()), Math.max(a.x(), b.x()) + 1, cell.symbol());
        }
    }

    /** As {@link #fill}, on both sides of the middle. */
    void fillMirrored(Tile a, Tile b, Cell cell) {
        fill(a, b, cell);
        fill(mirrored(a), mirrored(b), cell);
    }

    Tile mirrored(Tile tile) {
        return new Tile(width() - 1 - tile.x(), tile.y());
    }

    Maze toMaze() {
        return Maze.of(Arrays.stream(rows).map(String::new).toList());
    }

    /** Coordinates from first to last, evenly spread and at least {@code gap} apart. */
    static List<Integer> spread(int first, int last, int gap) {
        int gaps = (last - first) / gap;
        return IntStream.rangeClosed(0, gaps)
                .mapToObj(i -> first + (gaps == 0 ? 0 : i * (last - first) / gaps))
                .toList();
    }
}
