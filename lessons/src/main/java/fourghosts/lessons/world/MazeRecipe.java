package fourghosts.lessons.world;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.design.MazeGenerator;
import fourghosts.engine.design.Reach;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.Mazes;
import fourghosts.engine.world.PacStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.source.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Generates a maze, with its food and starts, from a style and sizes that may be ranges. */
final class MazeRecipe {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:\\.\\.(\\d{1,4}))?");
    private static final int MIN_SIDE = 3;
    private static final int MOST_DOTS = Maze.MAX_SIZE * Maze.MAX_SIZE;

    private enum Style {
        HALL,
        RING,
        STAIRS,
        ROOM,
        CORRIDOR,
        LABYRINTH,
        ARCADE
    }

    private MazeRecipe() {}

    static World generate(Node node, Random random) {
        node.only("style", "width", "height", "food");
        Style style = node.get("style").oneOf(Style.class);
        int width = draw(node.get("width"), MIN_SIDE, Maze.MAX_SIZE, random);
        int height = draw(node.get("height"), MIN_SIDE, Maze.MAX_SIZE, random);
        World world =
                switch (style) {
                    case HALL -> Shapes.hall(width, height);
                    case RING -> Shapes.ring(width, height);
                    case STAIRS -> Shapes.stairs(width, height, random);
                    case ROOM -> Shapes.room(width, height);
                    case CORRIDOR, LABYRINTH, ARCADE ->
                        MazeGenerator.generate(
                                MazeGenerator.Style.valueOf(style.name()), width, height, random.nextLong());
                };
        PacStart pac =
                style == Style.ARCADE ? world.pac() : new PacStart(world.pac().tile(), Direction.RIGHT);
        return world.withLayout(Mazes.drawn(withFood(world, node.get("food"), random)), pac, world.ghosts());
    }

    private static Maze withFood(World world, Node food, Random random) {
        Maze maze = world.maze();
        if (!food.exists() || food.is("all")) {
            return maze;
        }
        List<Tile> dots = new ArrayList<>();
        if (food.is("far")) {
            dots.add(Reach.farthestTile(world));
        } else if (!food.is("none")) {
            dots.addAll(maze.food().tiles());
            dots.remove(world.pac().tile());
            Collections.shuffle(dots, random);
            dots = dots.subList(0, Math.min(dots.size(), draw(food, 1, MOST_DOTS, random)));
        }
        char[][] rows = maze.rows().stream().map(String::toCharArray).toArray(char[][]::new);
        maze.food().tiles().forEach(tile -> rows[tile.y()][tile.x()] = Cell.FLOOR.symbol());
        dots.forEach(tile -> rows[tile.y()][tile.x()] = Cell.DOT.symbol());
        return Maze.of(Arrays.stream(rows).map(String::new).toList());
    }

    private static int draw(Node range, int least, int most, Random random) {
        Matcher written = RANGE.matcher(range.text());
        if (written.matches()) {
            int from = Integer.parseInt(written.group(1));
            int to = written.group(2) == null ? from : Integer.parseInt(written.group(2));
            if (least <= from && from <= to && to <= most) {
                return from + random.nextInt(to - from + 1);
            }
        }
        throw range.mustBe("a number from " + least + " to " + most + ", or a range like 9..15");
    }
}
