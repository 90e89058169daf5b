package fourghosts.engine.design;

import fourghosts.engine.Words;
import fourghosts.engine.WorldException;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.World;
import java.util.List;
import java.util.Random;

/** Makes worlds from seeds. The same arguments give the same world on any machine. */
public final class MazeGenerator {
    public static final int MIN_SIZE = 5;

    /** Every style has dots on its paths, all of them within Pac-Man's reach. */
    public enum Style {
        /** One winding passage from (1, 1), with no junction and no ghost. */
        CORRIDOR,
        /** Junctions and dead ends but no loop, from (1, 1), with no ghost. */
        LABYRINTH,
        /**
         * Symmetric, with loops, a tunnel, four energizers and no dead end. From 13 x 11 up it has a
         * house and all four ghosts.
         */
        ARCADE;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    private MazeGenerator() {}

    /**
     * A Classroom world on a maze of exactly this size, outer wall included. {@link
     * Reach#farthestTile} finds the far end of a corridor or labyrinth.
     *
     * @throws WorldException if a side is not from {@link #MIN_SIZE} to {@link Maze#MAX_SIZE}
     */
    public static World generate(Style style, int width, int height, long seed) {
        if (Math.min(width, height) < MIN_SIZE || Math.max(width, height) > Maze.MAX_SIZE) {
            throw new WorldException("A generated maze must be from %s to %s tiles each way, not %s by %s."
                    .formatted(MIN_SIZE, Maze.MAX_SIZE, width, height));
        }
        // Random's first numbers are alike for neighbouring seeds unless these are spread out.
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Canvas canvas = new Canvas(width, height);
        if (style == Style.ARCADE) {
            Maze maze = new LoopedMaze(canvas).draw(random);
            List<GhostStart> ghosts = UsualStarts.ghosts(maze);
            return World.on(maze, UsualStarts.pac(maze, ghosts), ghosts);
        }
        World labyrinth = World.on(Labyrinth.draw(canvas, random), Labyrinth.START, List.of());
        if (style == Style.LABYRINTH) {
            return labyrinth;
        }
        Maze corridor = Labyrinth.corridorTo(Reach.farthestTile(labyrinth), labyrinth.maze());
        return World.on(corridor, Labyrinth.START, List.of());
    }
}
