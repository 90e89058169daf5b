package fourghosts.engine.solver;

import fourghosts.engine.Move;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import java.util.Set;

/**
 * Where a search starts and what it may do. The solver changes neither the game nor the progress.
 *
 * @param moves the moves that a solution may use
 */
public record Puzzle(Game game, Progress progress, Set<Move> moves) {
    private static final Set<Move> EVERY_MOVE = Set.copyOf(Move.ALL);

    public Puzzle {
        moves = Set.copyOf(moves);
    }

    /** From the start of a world. */
    public static Puzzle of(World world, Goal goal) {
        return from(new Game(world), goal);
    }

    /** From a game as it stands, with a goal that counts from there on. */
    public static Puzzle from(Game game, Goal goal) {
        return new Puzzle(game, new Progress(goal, game), EVERY_MOVE);
    }

    /** From the middle of a run, with credit for what the run did up to that tick. */
    public static Puzzle continuing(Replay replay, int tick, Goal goal) {
        return new Puzzle(replay.gameAt(tick), Progress.of(goal, replay, tick), EVERY_MOVE);
    }

    public Puzzle using(Set<Move> allowed) {
        return new Puzzle(game, progress, allowed);
    }
}
