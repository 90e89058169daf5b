package fourghosts.engine.solver;

import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement.Avoid;
import fourghosts.engine.maze.Maze;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The {@link Terrain} of each maze that one solve passes through, shared by its threads. */
final class Atlas {
    private final List<Tile> avoided;
    private final Map<Maze, Terrain> terrains = new ConcurrentHashMap<>();

    /** Unguarded: a terrain is immutable, and a stale one only costs a look in the map. */
    private @Nullable Terrain latest;

    Atlas(Goal goal) {
        avoided = goal.parts().stream()
                .flatMap(part -> (part instanceof Avoid avoid ? avoid.tiles() : List.<Tile>of()).stream())
                .toList();
    }

    Terrain of(Game game) {
        Terrain known = latest;
        if (known == null || !known.isOf(game.maze())) {
            known = terrains.computeIfAbsent(game.maze(), maze -> new Terrain(maze, avoided));
            latest = known;
        }
        return known;
    }
}
