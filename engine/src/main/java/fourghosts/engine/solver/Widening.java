package fourghosts.engine.solver;

import fourghosts.engine.Move;
import fourghosts.engine.solver.search.Beam;
import fourghosts.engine.solver.search.Crew;
import fourghosts.engine.solver.search.Node;
import fourghosts.engine.solver.search.Quest;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One solve: ever wider sweeps, each looking only for something shorter than the best so far. A
 * sweep that had room for every node settles the matter.
 */
final class Widening {
    private static final int FIRST_WIDTH = 12;
    private static final int GROWTH = 4;

    /** Ties memory to the budget, so that a small search is small in every way. */
    private static final int WORK_PER_UNIT_OF_WIDTH = 100;

    private static final int LEAST_PATIENCE = 100;
    private static final int RETREAT = 12;

    private final Crew crew;
    private final Puzzle puzzle;
    private final Budget budget;
    private final Watcher watcher;
    private final Atlas atlas;
    private final Node start;
    private @Nullable List<Move> best;
    private long work;
    private boolean stopped;

    Widening(Crew crew, Puzzle puzzle, Budget budget, Watcher watcher) {
        this.crew = crew;
        this.puzzle = puzzle;
        this.budget = budget;
        this.watcher = watcher;
        atlas = new Atlas(puzzle.progress().goal());
        start = new Node(puzzle.game(), puzzle.progress());
    }

    Solution solve() {
        if (isSolvedAlready(Licence.CLEAN)) {
            return new Solution.Found(List.of(), true);
        }
        Optional<String> obstacle = Obstacles.find(start, atlas);
        if (obstacle.isPresent()) {
            return new Solution.Impossible(obstacle.get());
        }
        boolean settled = settle(Licence.CLEAN) && settle(Licence.BUMPS);
        if (settled && best == null) {
            if (isSolvedAlready(Licence.CAPTURES)) {
                return new Solution.Found(List.of(), true);
            }
            settled = settle(Licence.CAPTURES);
        }
        if (best != null) {
            return new Solution.Found(best, settled);
        }
        return settled ? new Solution.Impossible("Every possible route was ruled out.") : new Solution.NoneFound();
    }

    private boolean isSolvedAlready(Licence licence) {
        return quest(licence, Style.GREEDY).rate(start) == Quest.ARRIVED;
    }

    /** Returns whether it is now certain that nothing beats the best under this licence. */
    private boolean settle(Licence licence) {
        int width = FIRST_WIDTH;
        Style style = Style.GREEDY;
        while (true) {
            if (quest(licence, style).rate(start) == Quest.HOPELESS) {
                return true;
            }
            if (width == 0 || !mayGoOn()) {
                return false;
            }
            Beam.Sweep sweep = sweep(start, licence, style, width);
            if (sweep.exhaustive()) {
                return true;
            }
            if (best == null && style == Style.GREEDY) {
                salvage(sweep.closest(), licence, width);
            }
            if (style == Style.THRIFTY) {
                width = nextWidth(width, sweep.work());
            }
            style = best == null && style == Style.THRIFTY ? Style.GREEDY : Style.THRIFTY;
        }
    }

    /**
     * A long route that went wrong near its end is worth more than a new start. This backs up a
     * little and tries a wider beam there, and backs up further each time that fails.
     */
    private void salvage(Beam.Closest failure, Licence licence, int width) {
        Beam.Closest closest = failure;
        int effort = 2;
        while (best == null && mayGoOn() && effort * RETREAT < closest.moves().size()) {
            int reached = closest.moves().size();
            Node earlier = start.after(closest.moves().subList(0, reached - effort * RETREAT));
            Beam.Closest next = sweep(earlier, licence, Style.GREEDY, Math.min(widest(), width * effort))
                    .closest();
            closest = next.rating() < closest.rating() ? next : closest;
            effort = closest.moves().size() > reached + effort * RETREAT ? 2 : effort * 2;
        }
    }

    private Beam.Sweep sweep(Node from, Licence licence, Style style, int width) {
        var shape = new Beam.Shape(width, style.perNiche(width), LEAST_PATIENCE + width / GROWTH);
        OptionalInt bestTicks = best == null ? OptionalInt.empty() : OptionalInt.of(best.size());
        Beam.Sweep sweep = new Beam(crew, shape, () -> quest(licence, style), from).sweep(done -> {
            stopped |= !watcher.mayGoOn(work + done, bestTicks);
            return !stopped && work + done < limit();
        });
        work += sweep.work();
        sweep.arrival().ifPresent(moves -> best = moves);
        return sweep;
    }

    private boolean mayGoOn() {
        return !stopped && work < limit();
    }

    private int widest() {
        return (int) Math.min(Beam.MAX_WIDTH, FIRST_WIDTH + limit() / WORK_PER_UNIT_OF_WIDTH);
    }

    /** The last sweep is cut to fit what is left of the budget; 0 when no wider one would. */
    private int nextWidth(int width, long lastWork) {
        int widest = widest();
        long next = (long) width * GROWTH;
        if (best != null) {
            double affordable = 0.9 * width * (limit() - work) / Math.max(1, lastWork);
            next = affordable < next * GROWTH ? (long) affordable : next;
        }
        return Math.min(next, widest) > width ? (int) Math.min(next, widest) : 0;
    }

    private long limit() {
        return best == null ? budget.work() : budget.polish();
    }

    private GoalQuest quest(Licence licence, Style style) {
        int lastTick = best == null ? Integer.MAX_VALUE : start.game().tick() + best.size() - 1;
        return new GoalQuest(puzzle, atlas, licence, style, lastTick);
    }
}
