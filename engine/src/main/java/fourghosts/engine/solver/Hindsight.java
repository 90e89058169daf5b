package fourghosts.engine.solver;

import fourghosts.engine.Move;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement.StayFree;
import fourghosts.engine.goal.Requirement.Survive;
import fourghosts.engine.replay.Playhead;
import fourghosts.engine.replay.Replay;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Looks back over a run for the last moment at which it could still have gone well. One instance
 * has one bounded budget, and works on the caller's thread. No script may have steered a ghost.
 */
public final class Hindsight {
    /** An escape must last this long past the capture, or it only puts the capture off. */
    public static final int ESCAPE_SECONDS = 5;

    private static final int PROBES_IN_BUDGET = 8;
    private static final int POLISH = 10_000;

    private final Replay replay;
    private final Set<Move> moves;
    private final long workPerProbe;
    private long workLeft;

    /**
     * @param moves the moves that a way out may use
     * @param work the most ticks to play, over all questions
     */
    public Hindsight(Replay replay, Set<Move> moves, long work) {
        this.replay = replay;
        this.moves = moves;
        workPerProbe = work / PROBES_IN_BUDGET;
        workLeft = work;
    }

    /** The last frame, up to this tick, from which a route was found that meets the goal uncaught. */
    public Optional<WayOut> lastChance(Goal goal, int latest) {
        Goal uncaught = goal.and(new StayFree());
        int last = replay.gameAt(latest).tick();
        return latestOf(0, last, tick -> Puzzle.continuing(replay, tick, uncaught));
    }

    /** The last frame, up to this tick, from which the run's last capture could have been escaped. */
    public Optional<WayOut> lastEscape(int latest) {
        int lifeBegan = 0;
        int caughtAt = 0;
        double caughtAfter = 0;
        for (Playhead head = replay.start(); head.advance(); ) {
            Game game = head.game();
            if (game.lostLife()) {
                lifeBegan = caughtAt;
                caughtAt = game.tick();
                caughtAfter = game.time();
            }
        }
        Goal escape = Goal.of(new Survive(caughtAfter + ESCAPE_SECONDS), new StayFree());
        return latestOf(lifeBegan, Math.min(latest, caughtAt - 1), tick -> Puzzle.from(replay.gameAt(tick), escape));
    }

    /**
     * A way out of one frame is a way out of all before it, so this steps back in growing strides
     * until it finds one, and then halves the gap.
     */
    private Optional<WayOut> latestOf(int first, int last, IntFunction<Puzzle> puzzles) {
        Optional<WayOut> found = Optional.empty();
        int lost = last + 1;
        for (int stride = 1; found.isEmpty() && lost > first; stride *= 2) {
            int tick = Math.max(first, lost - stride);
            found = probe(tick, puzzles);
            lost = found.isEmpty() ? tick : lost;
        }
        while (found.isPresent() && found.get().tick() + 1 < lost) {
            int tick = (found.get().tick() + lost) / 2;
            Optional<WayOut> later = probe(tick, puzzles);
            lost = later.isEmpty() ? tick : lost;
            found = later.isEmpty() ? found : later;
        }
        return found.map(way -> wherePathsPart(way, last));
    }

    /** Each probe gets at most a third of what is left, so that there is always some for the next. */
    private Optional<WayOut> probe(int tick, IntFunction<Puzzle> puzzles) {
        long before = workLeft;
        long work = Math.min(workPerProbe, workLeft / 3);
        Solution solution = new Solver(1)
                .solve(
                        puzzles.apply(tick).using(moves),
                        new Budget(work, Math.min(work, POLISH)),
                        (done, bestTicks) -> {
                            workLeft = before - done;
                            return true;
                        });
        return solution instanceof Solution.Found found
                ? Optional.of(new WayOut(tick, found.moves()))
                : Optional.empty();
    }

    /** A probe that ran out of work can make a way out begin with what the run did anyway. */
    private WayOut wherePathsPart(WayOut way, int last) {
        Playhead head = replay.start().advanceTo(way.tick());
        List<Move> rest = way.moves();
        while (head.game().tick() < last && !rest.isEmpty() && rest.get(0) == head.nextMove() && head.advance()) {
            rest = rest.subList(1, rest.size());
        }
        return new WayOut(head.game().tick(), rest);
    }
}
