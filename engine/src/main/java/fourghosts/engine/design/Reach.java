package fourghosts.engine.design;

import fourghosts.engine.Tile;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.maze.Ways;
import fourghosts.engine.world.World;
import java.util.List;

/** What Pac-Man can walk to from his start, on a world's first maze. */
public final class Reach {
    private Reach() {}

    /** In reading order. A world with any cannot be cleared. */
    public static List<Tile> unreachableFood(World world) {
        Maze maze = world.maze();
        Tile start = world.pac().tile();
        return maze.food().tiles().stream()
                .filter(tile -> maze.steps(tile, start) < 0)
                .toList();
    }

    /** The first tile in reading order among those with the longest walk: a labyrinth's far end. */
    public static Tile farthestTile(World world) {
        Ways ways = world.maze().waysTo(world.pac().tile().index());
        int farthest = ways.goal();
        for (int tile = 0; tile < world.maze().indexLimit(); tile++) {
            if (ways.steps(tile) > ways.steps(farthest)) {
                farthest = tile;
            }
        }
        return Tile.at(farthest);
    }
}
