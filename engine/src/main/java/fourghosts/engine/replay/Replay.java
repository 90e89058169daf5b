package fourghosts.engine.replay;

import fourghosts.engine.GhostName;
import fourghosts.engine.explain.Explanation;
import fourghosts.engine.game.Game;
import fourghosts.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A recording played in its world: the only account of a game that the server trusts. Immutable;
 * each method plays the game afresh, which takes about 50 ns a tick.
 *
 * <p>Moves after the end of the game are ignored. A script with ghost brains should play and record
 * the wait for {@code minSeconds} itself, or the ghosts keep their last aims through it.
 *
 * @param secretGhosts ghosts whose aim, target and explanation are withheld
 * @param isPadded whether Pac-Man stays until {@code minSeconds} when the moves run out
 */
public record Replay(World world, Recording recording, Set<GhostName> secretGhosts, boolean isPadded) {
    public Replay {
        secretGhosts = Set.copyOf(secretGhosts);
    }

    public Replay(World world, Recording recording, Set<GhostName> secretGhosts) {
        this(world, recording, secretGhosts, true);
    }

    public Replay(World world, Recording recording) {
        this(world, recording, Set.of());
    }

    /** The replay of a script that failed: it stops where the script did. */
    public Replay cutShort() {
        return new Replay(world, recording, secretGhosts, false);
    }

    /** A playhead at frame 0. */
    public Playhead start() {
        return new Playhead(this);
    }

    /** A new game in the state of this tick's frame, or of the last if that comes first. */
    public Game gameAt(int tick) {
        return start().advanceTo(tick).game();
    }

    /** A new game in the state of the last frame, for its outcome, tick and score. */
    public Game end() {
        return gameAt(Integer.MAX_VALUE);
    }

    /** Every frame at once. To stream a long game, use {@link #start}. */
    public List<Frame> frames() {
        List<Frame> frames = new ArrayList<>();
        Playhead head = start();
        do {
            frames.add(head.frame());
        } while (head.advance());
        return frames;
    }

    /** One entry for each print. */
    public List<String> output() {
        return recording.prints().stream().map(Recording.Print::text).toList();
    }

    /** For up to {@code count} frames from this tick, an explanation of each ghost but the secret. */
    public List<List<Explanation>> explain(int from, int count) {
        List<List<Explanation>> frames = new ArrayList<>();
        Playhead head = start().advanceTo(from);
        if (head.game().tick() != from || count <= 0) {
            return frames;
        }
        ComingPaths paths = new ComingPaths(head, count);
        do {
            Game game = head.game();
            frames.add(game.ghosts().stream()
                    .filter(ghost -> !secretGhosts.contains(ghost.name()))
                    .map(ghost -> Explanation.of(game, ghost, paths.of(ghost.name(), game.tick())))
                    .toList());
        } while (frames.size() < count && head.advance());
        return frames;
    }

    /** How the last life to be lost was lost, if any was. */
    public Optional<Capture> capture() {
        return Capture.lastIn(start());
    }
}
