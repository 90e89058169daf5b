package fourghosts.engine.maze;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import java.util.Arrays;
import java.util.List;

/** The cells of a maze, read from its rows and checked to be a rectangle of known characters. */
final class Grid {
    final int width;
    final int height;

    /** By tile index; the part of each row beyond the width is wall. */
    final Cell[] cells;

    Grid(List<String> rows) {
        if (rows.isEmpty() || rows.get(0).isEmpty()) {
            throw new WorldException("The maze is empty. Give it at least one row of tiles.");
        }
        height = rows.size();
        width = rows.get(0).length();
        if (width > Maze.MAX_SIZE || height > Maze.MAX_SIZE) {
            throw new WorldException("The maze is %s tiles wide and %s high. The most is %s each way."
                    .formatted(width, height, Maze.MAX_SIZE));
        }
        cells = new Cell[height * Tile.STRIDE];
        Arrays.fill(cells, Cell.WALL);
        for (int y = 0; y < height; y++) {
            readRow(rows.get(y), y);
        }
    }

    private void readRow(String row, int y) {
        for (int x = 0; x < Math.min(width, row.length()); x++) {
            Cell cell = Cell.drawnAs(row.charAt(x));
            if (cell == null) {
                Tile place = new Tile(x, y);
                throw new WorldException(
                        "The maze has an unknown character, %s, at %s. Use # . o - H or a space."
                                .formatted(describe(row.codePointAt(x)), place),
                        place);
            }
            cells[Tile.indexOf(x, y)] = cell;
        }
        if (row.length() != width) {
            throw new WorldException(
                    "The maze's row at y = %s is %s tiles wide, but the top row is %s. Make every row the same length."
                            .formatted(y, row.length(), width),
                    new Tile(0, y));
        }
    }

    private static String describe(int character) {
        boolean visible = Character.isLetterOrDigit(character) || (character > ' ' && character < 127);
        return visible ? "\"" + Character.toString(character) + "\"" : "U+%04X".formatted(character);
    }

    /** The index of the next tile that way, entering at the opposite edge if it leaves the board. */
    int beyond(int tile, int direction) {
        Direction way = Direction.at(direction);
        int x = Tile.xOf(tile) + way.dx();
        int y = Tile.yOf(tile) + way.dy();
        return Tile.indexOf(wrap(x, width), wrap(y, height));
    }

    private static int wrap(int coordinate, int size) {
        if (coordinate < 0) {
            return size - 1;
        }
        return coordinate == size ? 0 : coordinate;
    }
}
