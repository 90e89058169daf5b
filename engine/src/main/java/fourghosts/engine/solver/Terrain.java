package fourghosts.engine.solver;

import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.maze.Ways;
import java.util.Arrays;
import java.util.List;

/** A maze as a goal lets Pac-Man walk it: the tiles to avoid are walls. Immutable. */
final class Terrain {
    /** The distance to a tile that no walk reaches, and longer than any walk. */
    static final int NO_WAY = Maze.MAX_SIZE * Maze.MAX_SIZE;

    private final Maze drawn;
    private final Maze walked;
    private final int[] energizers;

    Terrain(Maze maze, List<Tile> avoided) {
        drawn = maze;
        walked = avoided.isEmpty() ? maze : without(maze, avoided);
        energizers =
                maze.tilesWith(Cell.ENERGIZER).stream().mapToInt(Tile::index).toArray();
    }

    private static Maze without(Maze maze, List<Tile> avoided) {
        char[][] rows = maze.rows().stream()
                .map(row -> row.replaceAll("[H-]", "#").toCharArray())
                .toArray(char[][]::new);
        avoided.stream().filter(maze::contains).forEach(tile -> rows[tile.y()][tile.x()] = '#');
        return Maze.of(Arrays.stream(rows).map(String::new).toList());
    }

    @SuppressWarnings("ReferenceEquality") // Asked at every node; equal mazes meet in the atlas.
    boolean isOf(Maze maze) {
        return maze == drawn;
    }

    Maze maze() {
        return walked;
    }

    /** Longer than any shortest walk, and the same for all the mazes of a world. */
    int span() {
        return drawn.width() * drawn.height();
    }

    int steps(int from, Tile to) {
        return walked.isWalkable(to) ? steps(from, to.index()) : NO_WAY;
    }

    /** Quickest when {@code to} is one of few tiles, since the walks to it are remembered. */
    int steps(int from, int to) {
        int steps = walked.waysTo(to).steps(from);
        return steps == Ways.UNREACHABLE ? NO_WAY : steps;
    }

    int energizersLeft(Game game) {
        int left = 0;
        for (int tile : energizers) {
            left += game.hasFood(tile) ? 1 : 0;
        }
        return left;
    }

    int stepsToEnergizer(Game game) {
        int nearest = NO_WAY;
        for (int tile : energizers) {
            nearest = game.hasFood(tile) ? Math.min(nearest, steps(game.pacIndex(), tile)) : nearest;
        }
        return nearest;
    }
}
