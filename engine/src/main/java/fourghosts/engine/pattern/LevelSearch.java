package fourghosts.engine.pattern;

import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement.Avoid;
import fourghosts.engine.goal.Requirement.Eat;
import fourghosts.engine.goal.Requirement.Score;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.rules.Level;
import fourghosts.engine.rules.Points;
import fourghosts.engine.rules.Rules;
import fourghosts.engine.solver.Budget;
import fourghosts.engine.solver.Puzzle;
import fourghosts.engine.solver.Solution;
import fourghosts.engine.solver.Solver;
import fourghosts.engine.solver.search.Beam;
import fourghosts.engine.solver.search.Crew;
import fourghosts.engine.solver.search.Node;
import fourghosts.engine.solver.search.Quest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds the pattern for one level in stages: both fruits, then each energizer with its four ghosts,
 * then the last dots. A stage that fails tries harder, and then sends the stage before it back to
 * find another way.
 */
final class LevelSearch {
    /** How hard a stage tries, as the width of its beam. */
    private static final List<Integer> EFFORTS = List.of(400, 1_600, 6_400);

    /** The solver's budget for each unit of effort. One whole board is played 235 times, so it pays to shorten it. */
    private static final int STAGE_WORK = 1_000;

    private static final int WHOLE_BOARD_WORK = 10_000;

    private static final int NICHES = 100;
    private static final int PATIENCE = 400;
    private static final Eat BOTH_FRUITS =
            new Eat(Edible.FRUIT, Rules.ARCADE.fruitDots().size());

    private interface Attempt {
        Optional<List<Move>> from(Game game, int width);
    }

    private record Stage(String name, Attempt attempt) {}

    private final int level;
    private final int threads;
    private final Consumer<String> progress;

    LevelSearch(int level, int threads, Consumer<String> progress) {
        this.level = level;
        this.threads = threads;
        this.progress = progress;
    }

    /** A pattern that misses nothing, or else one that at least gets through the level. */
    Optional<Pattern> find() {
        Game start = PerfectGame.startOf(level);
        if (start.killScreen() != null) {
            return through(killScreen(start, start.killScreen().strays().size()), start)
                    .map(Pattern::new);
        }
        Stage plain = new Stage("fruit and dots", solving(Goal.CLEAR.and(BOTH_FRUITS), WHOLE_BOARD_WORK));
        Optional<List<Move>> perfect =
                Level.arcade(level).frightSeconds() > 0 ? through(withGhosts(start), start) : Optional.empty();
        return perfect.or(() -> through(List.of(plain), start)).map(Pattern::new);
    }

    private List<Stage> withGhosts(Game start) {
        List<Tile> energizers = start.maze().tilesWith(Cell.ENERGIZER);
        var stages = new ArrayList<Stage>();
        stages.add(new Stage("fruit", solving(Goal.of(BOTH_FRUITS, new Avoid(energizers)), STAGE_WORK)));
        for (int nth = 1; nth <= energizers.size(); nth++) {
            stages.add(new Stage("energizer " + nth, (game, width) -> errand(game, width, () -> new RoundUp(game))));
        }
        stages.add(new Stage("last dots", solving(Goal.CLEAR, STAGE_WORK)));
        return stages;
    }

    private List<Stage> killScreen(Game start, int strays) {
        var stages = new ArrayList<Stage>();
        for (int life = 1; life <= start.lives(); life++) {
            int points = PerfectScore.of(level).total() - (start.lives() - life) * strays * Points.DOT;
            Goal goal = Goal.of(new Score(points), new Eat(Edible.FRUIT, life == 1 ? 1 : 0));
            stages.add(new Stage("dots of life " + life, solving(goal, STAGE_WORK)));
            stages.add(new Stage("end of life " + life, (game, width) -> errand(game, width, Sacrifice::new)));
        }
        return stages;
    }

    private Optional<List<Move>> through(List<Stage> stages, Game game) {
        if (stages.isEmpty()) {
            return Optional.of(List.of());
        }
        for (int width : EFFORTS) {
            progress.accept(
                    "Level %d: %s, effort %d".formatted(level, stages.get(0).name(), width));
            Optional<List<Move>> whole =
                    stages.get(0).attempt().from(game, width).flatMap(moves -> after(moves, stages, game));
            if (whole.isPresent()) {
                return whole;
            }
        }
        return Optional.empty();
    }

    private Optional<List<Move>> after(List<Move> moves, List<Stage> stages, Game game) {
        Game next = game.copy();
        moves.forEach(next::step);
        return through(stages.subList(1, stages.size()), next)
                .map(rest -> Stream.concat(moves.stream(), rest.stream()).toList());
    }

    private Attempt solving(Goal goal, int workPerWidth) {
        return (game, width) -> {
            Budget budget = Budget.bestWithin((long) width * workPerWidth);
            return new Solver(threads).solve(Puzzle.from(game, goal), budget) instanceof Solution.Found found
                    ? Optional.of(found.moves())
                    : Optional.empty();
        };
    }

    private Optional<List<Move>> errand(Game game, int width, Supplier<Quest> quests) {
        try (Crew crew = new Crew(threads)) {
            var start = new Node(game, new Progress(RoundUp.GOAL, game));
            return new Beam(crew, new Beam.Shape(width, width / NICHES, PATIENCE), quests, start)
                    .sweep(work -> true)
                    .arrival();
        }
    }
}
