package fourghosts.lessons.world;

import fourghosts.engine.Tile;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** The plainest mazes, for first loops and sensors: walled, full of dots, and started at (1, 1). */
final class Shapes {
    private static final Tile START = new Tile(1, 1);
    private static final int ONE_TILE_AND_WALLS = 3;
    private static final int LONGEST_STAIR = 4;

    private Shapes() {}

    /** One straight passage, along the longer side. */
    static World hall(int width, int height) {
        return width >= height ? room(width, ONE_TILE_AND_WALLS) : room(ONE_TILE_AND_WALLS, height);
    }

    static World room(int width, int height) {
        return draw(width, height, tile -> true);
    }

    static World ring(int width, int height) {
        return draw(
                width,
                height,
                tile -> tile.x() == 1 || tile.y() == 1 || tile.x() == width - 2 || tile.y() == height - 2);
    }

    /** Right and down by turns, in steps of any length, until it meets the outer wall. */
    static World stairs(int width, int height, Random random) {
        Set<Tile> passage = new HashSet<>(List.of(START));
        Tile at = START;
        for (boolean across = true; at.x() < width - 1 && at.y() < height - 1; across = !across) {
            for (int steps = 1 + random.nextInt(LONGEST_STAIR); steps > 0; steps--) {
                at = across ? at.plus(1, 0) : at.plus(0, 1);
                passage.add(at);
            }
        }
        return draw(width, height, passage::contains);
    }

    private static World draw(int width, int height, Predicate<Tile> isPassage) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                boolean inside = x > 0 && y > 0 && x < width - 1 && y < height - 1;
                row.append((inside && isPassage.test(new Tile(x, y)) ? Cell.DOT : Cell.WALL).symbol());
            }
            rows.add(row.toString());
        }
        return World.on(Maze.of(rows), START, List.of());
    }
}
