package fourghosts.lessons.world;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.PacStart;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Random starts on one maze. {@link Random}'s sequence is specified, so every machine agrees. */
public final class Draws {
    private final Maze maze;
    private final Random random;
    private final List<Tile> floor;

    public Draws(Maze maze, Random random) {
        this(
                maze,
                random,
                Stream.of(Cell.FLOOR, Cell.DOT, Cell.ENERGIZER)
                        .flatMap(cell -> maze.tilesWith(cell).stream())
                        .filter(tile -> maze.exits(tile.index()) != 0)
                        .toList());
    }

    private Draws(Maze maze, Random random, List<Tile> floor) {
        this.maze = maze;
        this.random = random;
        this.floor = floor;
    }

    /** Draws from one part of the maze. */
    public Draws within(Predicate<Tile> part) {
        return new Draws(maze, random, floor.stream().filter(part).toList());
    }

    /** Draws from the same tiles by another sequence. */
    public Draws by(Random other) {
        return new Draws(maze, other, floor);
    }

    /** Neighbouring seeds would otherwise start with nearly the same numbers. */
    public static Random from(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    public PacStart pac() {
        Tile tile = any(floor);
        return new PacStart(tile, arrivalAt(tile));
    }

    /** Roaming ghosts that can get to Pac-Man, in no fewer steps than {@code gap} if there is room. */
    public List<GhostStart> ghosts(List<GhostName> names, Tile pac, int gap) {
        List<Tile> free = new ArrayList<>(
                floor.stream().filter(tile -> maze.steps(tile, pac) > 0).toList());
        List<GhostStart> ghosts = new ArrayList<>();
        for (GhostName name : names) {
            List<Tile> far =
                    free.stream().filter(tile -> maze.steps(tile, pac) >= gap).toList();
            Tile tile = any(far.isEmpty() ? free : far);
            free.remove(tile);
            ghosts.add(new GhostStart(name, tile, arrivalAt(tile), 0));
        }
        return ghosts;
    }

    /** A direction in which one could have stepped on to the tile. */
    private Direction arrivalAt(Tile tile) {
        return any(Direction.ALL.stream()
                .filter(way -> maze.canGo(tile, way.opposite()))
                .toList());
    }

    private <T> T any(List<T> choices) {
        if (choices.isEmpty()) {
            throw new WorldException("The maze has no room for these random starts.");
        }
        return choices.get(random.nextInt(choices.size()));
    }
}
