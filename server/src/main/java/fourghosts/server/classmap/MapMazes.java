package fourghosts.server.classmap;

import fourghosts.engine.Tile;
import fourghosts.engine.design.Mirror;
import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.replay.Board;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.goal.GoalItem;
import fourghosts.server.classmap.ClassMap.ShownMaze;
import fourghosts.server.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds each run a maze to be drawn on: the lesson's if its walls are those or their mirror image, else one more. */
final class MapMazes {

    /** @param varied whether the learner had a start, flag or mirror of their own */
    record Place(int maze, boolean mirrored, boolean varied) {}

    private record Known(World world, List<String> walls, List<GoalItem> goals, String title) {}

    private final List<Known> known = new ArrayList<>();

    MapMazes(@Nullable Lesson lesson) {
        if (lesson != null) {
            add(lesson.world(), lesson.checklist().items(), "The lesson's maze");
        }
    }

    Place place(Run run) {
        World world = run.replay().world();
        List<GoalItem> goals = run.result().goal();
        boolean hidden = Causes.isInHiddenWorld(run);
        List<String> walls = walls(world.maze());
        for (int index = 0; index < known.size(); index++) {
            Known shown = known.get(index);
            boolean mirrored = !hidden && isMirrored(world.maze(), walls, goals, shown);
            if (mirrored || walls.equals(shown.walls())) {
                boolean moved = !world.pac().equals(shown.world().pac())
                        || !flags(goals).equals(flags(shown.goals()));
                return new Place(index, mirrored, mirrored || (moved && !hidden));
            }
        }
        add(world, goals, (hidden ? "Hidden maze " : "Earlier maze ") + Math.max(1, known.size()));
        return new Place(known.size() - 1, false, false);
    }

    List<ShownMaze> shown() {
        return known.stream()
                .map(each -> new ShownMaze(each.title(), Board.of(new Game(each.world())), each.goals()))
                .toList();
    }

    private void add(World world, List<GoalItem> goals, String title) {
        known.add(new Known(world, walls(world.maze()), goals, title));
    }

    /** Where the walls are symmetric the food tells, and where that is too, the flags. */
    private static boolean isMirrored(Maze maze, List<String> walls, List<GoalItem> goals, Known shown) {
        if (!walls.equals(shown.walls())) {
            return reversed(walls).equals(shown.walls());
        }
        List<String> rows = shown.world().maze().rows();
        if (!maze.rows().equals(rows)) {
            return reversed(maze.rows()).equals(rows);
        }
        List<Tile> flags = flags(shown.goals());
        return !flags(goals).equals(flags)
                && reversed(rows).equals(rows)
                && flags(goals).stream()
                        .map(flag -> Mirror.of(maze, flag))
                        .toList()
                        .equals(flags);
    }

    private static List<Tile> flags(List<GoalItem> goals) {
        return goals.stream()
                .map(GoalItem::tile)
                .filter(Objects::nonNull)
                .map(tile -> new Tile(tile.get(0), tile.get(1)))
                .toList();
    }

    private static List<String> walls(Maze maze) {
        return maze.rows().stream().map(Board::withoutFood).toList();
    }

    private static List<String> reversed(List<String> rows) {
        return rows.stream()
                .map(row -> new StringBuilder(row).reverse().toString())
                .toList();
    }
}
