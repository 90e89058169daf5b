package fourghosts.lessons.predict;

import fourghosts.engine.Direction;
import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.Words;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Questions about coordinates and move commands. */
final class PacQuestions {
    private static final int LONGEST_MOVE = 6;

    private PacQuestions() {}

    static @Nullable Question tile(World world, Tile wanted) {
        if (wanted.x() == wanted.y() || wanted.equals(world.pac().tile())) {
            return null;
        }
        return new Question(
                Ask.TILE,
                "Which tile is " + wanted + "?",
                null,
                null,
                Run.of(world, List.of()),
                wanted,
                "%s is in column %d, counting from 0 at the left, and row %d, counting from 0 at the top."
                        .formatted(wanted, wanted.x(), wanted.y()));
    }

    /** A program that turns at each command; null if the walk gets stuck or the game ends. */
    static @Nullable Question end(World world, int commands, boolean bumps, Random random) {
        Maze maze = world.maze();
        Tile at = world.pac().tile();
        List<String> lines = new ArrayList<>();
        List<Move> moves = new ArrayList<>();
        List<Tile> stops = new ArrayList<>();
        List<Direction> ways = new ArrayList<>(Direction.ALL);
        while (lines.size() < commands) {
            Direction way = ways.get(random.nextInt(ways.size()));
            int steps = 1 + random.nextInt(LONGEST_MOVE);
            int taken = 0;
            for (; taken < steps && maze.canGo(at, way); taken++) {
                at = maze.neighbour(at, way);
            }
            if (taken == 0) {
                return null;
            }
            int written = bumps ? steps : taken;
            lines.add(way + "(" + written + ")");
            moves.addAll(Collections.nCopies(written, Move.of(way)));
            stops.add(at);
            ways = turnsFrom(maze, at, way);
        }
        Run run = Run.of(world, moves);
        if (run.end().isOver() || at.equals(world.pac().tile())) {
            return null;
        }
        return new Question(
                Ask.END,
                "Pac-Man starts on " + world.pac().tile() + ". Where does this program leave him?",
                null,
                String.join("\n", lines),
                run,
                at,
                "Line by line, he gets to " + Words.list(stops, "and then") + ".");
    }

    /** The open ways to either side, or else the way back. */
    private static List<Direction> turnsFrom(Maze maze, Tile tile, Direction came) {
        List<Direction> sideways = Direction.ALL.stream()
                .filter(way -> way != came && way != came.opposite() && maze.canGo(tile, way))
                .toList();
        return sideways.isEmpty() ? List.of(came.opposite()) : sideways;
    }
}
