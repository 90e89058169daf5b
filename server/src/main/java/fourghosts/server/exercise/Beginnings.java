package fourghosts.server.exercise;

import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.design.MazeFile;
import fourghosts.engine.design.MazeGenerator;
import fourghosts.engine.design.Reach;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.source.LessonException;
import fourghosts.server.account.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The designs that a new exercise can start from. Each has a goal, so that Solve works at once. */
final class Beginnings {
    private static final int WIDTH = 19;
    private static final int HEIGHT = 15;
    private static final int WALK = 16;

    private Beginnings() {}

    static Design blank() {
        List<String> rows = new ArrayList<>(Collections.nCopies(HEIGHT - 4, "#" + " ".repeat(WIDTH - 4) + "#"));
        String wall = "#".repeat(WIDTH - 2);
        rows.add(0, wall);
        rows.add(wall);
        return towardsAFlag(World.on(Maze.of(rows), new Tile(1, 1), List.of()));
    }

    static Design classic() {
        return towardsAFlag(World.classic());
    }

    static Design generated(MazeGenerator.Style style, long seed) {
        return towardsAFlag(MazeGenerator.generate(style, WIDTH, HEIGHT, seed));
    }

    static Design fromMazeFile(byte[] file) {
        try {
            World world = MazeFile.read(Uploads.text(file, "The maze file"));
            return world.maze().food().tiles().isEmpty() ? towardsAFlag(world) : Design.on(world, List.of("clear"));
        } catch (WorldException unplayable) {
            throw new Refusal(String.valueOf(unplayable.getMessage()));
        }
    }

    static Design fromZip(byte[] zip) {
        try {
            return Design.of(Lesson.read("imported", Exercise.CHAPTER, LessonZip.read(zip)));
        } catch (LessonException faulty) {
            throw new Refusal("The lesson in this zip has a fault. " + faulty.getMessage());
        }
    }

    /** A short walk away: quick to drive, and many other starts are as far from a flag. */
    private static Tile flagFor(World world) {
        Maze maze = world.maze();
        Tile start = world.pac().tile();
        return IntStream.range(0, maze.indexLimit())
                .mapToObj(Tile::at)
                .filter(tile -> maze.isWalkable(tile) && maze.steps(tile, start) == WALK)
                .max(Comparator.comparingInt(tile -> Math.abs((tile.x() - start.x()) * (tile.y() - start.y()))))
                .orElseGet(() -> Reach.farthestTile(world));
    }

    private static Design towardsAFlag(World world) {
        Object flag = Map.of("reach", flagFor(world).toList());
        return Design.on(world, world.ghosts().isEmpty() ? List.of(flag) : List.of(flag, "free"));
    }
}
