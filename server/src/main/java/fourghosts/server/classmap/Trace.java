package fourghosts.server.classmap;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.design.Mirror;
import fourghosts.engine.game.Event;
import fourghosts.engine.game.EventType;
import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.replay.Playhead;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run's way through its first maze, in the map's coordinates. It is the way of the ghosts that the learner
 * steered, if there are any, and otherwise Pac-Man's.
 *
 * @param end where Pac-Man finished; null if that was in the maze of a later level
 * @param catcher who took the last life
 * @param bumped whether the last move ran into a wall
 */
record Trace(Set<Hop> hops, @Nullable Tile end, @Nullable GhostName catcher, boolean bumped, Film film) {

    /** A step between two tiles, in either direction. */
    record Hop(int low, int high) {
        static Hop between(Tile one, Tile other) {
            return new Hop(Math.min(one.index(), other.index()), Math.max(one.index(), other.index()));
        }
    }

    static Trace of(Replay replay, boolean mirrored) {
        Playhead head = replay.start();
        Game game = head.game();
        Maze maze = game.maze();
        UnaryOperator<Tile> onMap = tile -> mirrored ? Mirror.of(maze, tile) : tile;
        List<GhostName> steered = List.copyOf(replay.recording().steeredGhosts());
        var camera = new Film.Camera(onMap);
        Set<Hop> hops = new HashSet<>();
        boolean onFirstMaze = true;
        boolean bumped = false;

        camera.shoot(game);
        List<Tile> before = followed(game, steered);
        while (head.advance()) {
            onFirstMaze &= !game.hasNewBoard() || game.maze().equals(maze);
            if (head.line() != Recording.NO_LINE) {
                bumped = game.happened(EventType.BUMP);
            }
            if (onFirstMaze) {
                camera.shoot(game);
                List<Tile> now = followed(game, steered);
                boolean restarted = game.happened(EventType.DEATH) || game.happened(EventType.LEVEL);
                for (int nth = 0; nth < now.size(); nth++) {
                    if (!restarted && !now.get(nth).equals(before.get(nth))) {
                        hops.add(Hop.between(onMap.apply(before.get(nth)), onMap.apply(now.get(nth))));
                    }
                }
                before = now;
            }
        }
        return new Trace(hops, onFirstMaze ? onMap.apply(game.pac()) : null, catcher(game), bumped, camera.film(game));
    }

    private static List<Tile> followed(Game game, List<GhostName> steered) {
        return steered.isEmpty()
                ? List.of(game.pac())
                : steered.stream().map(name -> game.ghost(name).tile()).toList();
    }

    private static @Nullable GhostName catcher(Game last) {
        return last.events().stream()
                .filter(event -> event.type() == EventType.CAUGHT)
                .findFirst()
                .map(Event::ghost)
                .orElse(null);
    }
}
