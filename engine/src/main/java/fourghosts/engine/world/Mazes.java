package fourghosts.engine.world;

import fourghosts.engine.maze.Maze;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The maze of each level: one for all levels, or the Sequel's four.
 *
 * @param name the built-in name, or null for a list of rows
 */
public record Mazes(@Nullable String name, List<Maze> all) {
    public Mazes {
        all = List.copyOf(all);
    }

    public static Mazes drawn(Maze maze) {
        return new Mazes(null, List.of(maze));
    }

    public Maze at(int level) {
        if (all.size() == 1 || level <= 2) {
            return all.get(0);
        }
        return all.get(level <= 5 ? 1 : 2 + (level - 6) / 4 % 2);
    }
}
