package fourghosts.server.variant;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.PacStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.world.Draws;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the layouts that are worth giving to the solver: those whose walk is about as long as the lesson's. */
final class Layouts {
    private static final int GHOST_GAP = 6;
    private static final int MOVED_FLAGS = 400;

    private final World world;
    private final Maze maze;
    private final List<Tile> flags;
    private final List<Tile> floor;
    private final Random random;
    private final Draws draws;

    Layouts(Lesson lesson, Random random) {
        this.random = random;
        world = lesson.world();
        maze = world.maze();
        draws = new Draws(maze, random);
        flags = Flags.of(lesson.gameGoal());
        List<Tile> forbidden = Flags.forbidden(lesson.gameGoal());
        floor = Stream.of(Cell.FLOOR, Cell.DOT)
                .flatMap(cell -> maze.tilesWith(cell).stream())
                .filter(tile -> maze.steps(tile, world.pac().tile()) >= 0)
                .filter(tile -> !flags.contains(tile) && !forbidden.contains(tile))
                .toList();
    }

    /** Every suitable start, plain and mirrored, in random order. */
    List<Layout> newStarts() {
        List<Layout> layouts = new ArrayList<>();
        for (Tile start : floor) {
            if (flags.size() != 1 || isAsFar(start, flags.get(0))) {
                layouts.add(starting(false, start, null));
                layouts.add(starting(true, start, null));
            }
        }
        Collections.shuffle(layouts, random);
        return layouts;
    }

    /** Few starts lie as far from a single flag, so a large class needs that moved too. */
    List<Layout> newFlags() {
        List<Layout> layouts = new ArrayList<>();
        for (int draw = 0; flags.size() == 1 && !floor.isEmpty() && draw < MOVED_FLAGS; draw++) {
            Tile flag = floor.get(random.nextInt(floor.size()));
            List<Tile> starts =
                    floor.stream().filter(start -> isAsFar(start, flag)).toList();
            if (!starts.isEmpty()) {
                layouts.add(starting(random.nextBoolean(), starts.get(random.nextInt(starts.size())), flag));
            }
        }
        return layouts;
    }

    /** The same layout with the roaming ghosts on new tiles; those in the house stay there. */
    Layout withGhostsMoved(Layout layout) {
        List<GhostName> roaming = world.ghosts().stream()
                .filter(ghost -> maze.steps(ghost.tile(), world.pac().tile()) >= 0)
                .map(GhostStart::name)
                .toList();
        return new Layout(
                layout.mirrored(),
                layout.pac(),
                draws.ghosts(roaming, layout.pac().tile(), GHOST_GAP),
                layout.flag());
    }

    private Layout starting(boolean mirrored, Tile start, @Nullable Tile flag) {
        return new Layout(mirrored, new PacStart(start, world.pac().facing()), List.of(), flag);
    }

    private boolean isAsFar(Tile start, Tile flag) {
        return !start.equals(flag)
                && VariantMaker.matches(
                        maze.steps(start, flag), maze.steps(world.pac().tile(), flags.get(0)));
    }
}
