package fourghosts.server.worksheet;

import fourghosts.engine.Tile;
import fourghosts.engine.maze.Maze;

/** The part of a maze that a diagram shows: little enough that every row and column has room for its number. */
public record Window(int left, int top, int width, int height) {
    private static final int WIDEST = 17;
    private static final int TALLEST = 11;

    static Window around(Tile tile, Maze maze) {
        int width = Math.min(WIDEST, maze.width());
        int height = Math.min(TALLEST, maze.height());
        return new Window(
                Math.max(0, Math.min(tile.x() - width / 2, maze.width() - width)),
                Math.max(0, Math.min(tile.y() - height / 2, maze.height() - height)),
                width,
                height);
    }

    boolean contains(Tile tile) {
        return tile.x() >= left && tile.x() < left + width && tile.y() >= top && tile.y() < top + height;
    }
}
