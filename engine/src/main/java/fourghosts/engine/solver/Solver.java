package fourghosts.engine.solver;

import fourghosts.engine.solver.search.Crew;

/**
 * Finds moves that meet a goal in any world, or proves that there are none. The result depends on
 * the puzzle and the budget alone: more threads only bring it sooner. Safe to share.
 *
 * <pre>{@code
 * Solution solution = new Solver(1).solve(Puzzle.of(world, goal), Budget.bestWithin(500_000));
 * if (solution instanceof Solution.Found found) {
 *   String script = ScriptWriter.plain(found.moves());
 * }
 * }</pre>
 */
public final class Solver {
    private final int threads;

    /** With one thread the search runs on the caller's own. */
    public Solver(int threads) {
        this.threads = threads;
    }

    public Solution solve(Puzzle puzzle, Budget budget) {
        return solve(puzzle, budget, Watcher.PATIENT);
    }

    public Solution solve(Puzzle puzzle, Budget budget, Watcher watcher) {
        try (Crew crew = new Crew(threads)) {
            return new Widening(crew, puzzle, budget, watcher).solve();
        }
    }
}
