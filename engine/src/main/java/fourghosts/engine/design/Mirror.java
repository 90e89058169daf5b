package fourghosts.engine.design;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.Mazes;
import fourghosts.engine.world.PacStart;
import fourghosts.engine.world.World;
import java.util.List;

/** Swaps left and right. Ties still go left first, so the ghosts' play is not a mirror image. */
public final class Mirror {
    private Mirror() {}

    /** A symmetric built-in maze keeps its name; any other becomes a list of rows. */
    public static World of(World world) {
        Maze maze = world.maze();
        List<String> rows = maze.rows().stream()
                .map(row -> new StringBuilder(row).reverse().toString())
                .toList();
        return world.withLayout(
                rows.equals(maze.rows()) ? world.mazes() : Mazes.drawn(Maze.of(rows)),
                new PacStart(of(maze, world.pac().tile()), of(world.pac().facing())),
                world.ghosts().stream()
                        .map(it -> new GhostStart(it.name(), of(maze, it.tile()), of(it.heading()), it.release()))
                        .toList());
    }

    public static Tile of(Maze maze, Tile tile) {
        return new Tile(maze.width() - 1 - tile.x(), tile.y());
    }

    public static Direction of(Direction direction) {
        return direction.dx() == 0 ? direction : direction.opposite();
    }
}
