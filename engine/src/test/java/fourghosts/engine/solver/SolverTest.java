package fourghosts.engine.solver;

import static fourghosts.engine.Fixtures.world;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement.Avoid;
import fourghosts.engine.goal.Requirement.Eat;
import fourghosts.engine.goal.Requirement.Reach;
import fourghosts.engine.goal.Requirement.ReachLevel;
import fourghosts.engine.goal.Requirement.Score;
import fourghosts.engine.goal.Requirement.StayFree;
import fourghosts.engine.goal.Requirement.Survive;
import fourghosts.engine.goal.Requirement.Within;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final Budget AMPLE = Budget.firstWithin(5_000_000);
    private static final Solver SOLVER = new Solver(1);

    /** Solves, and checks by replay that the moves meet the goal with Pac-Man free. */
    private static Solution.Found solved(World world, Goal goal, Budget budget) {
        Solution solution = SOLVER.solve(Puzzle.of(world, goal), budget);
        assertThat(solution).isInstanceOf(Solution.Found.class);
        var found = (Solution.Found) solution;
        assertMeets(world, goal, found.moves());
        return found;
    }

    private static void assertMeets(World world, Goal goal, List<Move> moves) {
        Replay replay = new Replay(world, Recording.of(moves));
        assertThat(Progress.of(goal.and(new StayFree()), replay).isMet()).isTrue();
    }

    private static void assertImpossible(World world, Goal goal, String reason) {
        assertThat(SOLVER.solve(Puzzle.of(world, goal), AMPLE))
                .isInstanceOfSatisfying(
                        Solution.Impossible.class, it -> assertThat(it.reason()).contains(reason));
    }

    @Test
    void clearsTheClassicBoardWithLittleWork() {
        solved(World.classic(), Goal.CLEAR, Budget.firstWithin(20_000));
    }

    @Test
    void clearsTheClassicBoardInAtMost315TicksOnTheBudgetOfFiveSeconds() {
        assertThat(solved(World.classic(), Goal.CLEAR, Budget.bestWithin(2_500_000))
                        .moves())
                .hasSizeLessThanOrEqualTo(315);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 17, 19, 21, 255})
    void clearsEveryKindOfArcadeAndSequelLevel(int level) {
        solved(world("{'rules': 'arcade', 'level': " + level + "}"), Goal.CLEAR, AMPLE);
        solved(world("{'rules': 'sequel', 'level': " + level + "}"), Goal.CLEAR, AMPLE);
    }

    @Test
    void playsOnThroughLevelsWithOtherMazes() {
        solved(world("{'rules': 'sequel'}"), Goal.of(new ReachLevel(8)), AMPLE);
    }

    @Test
    void huntsGhostsAndFruit() {
        solved(World.classic(), Goal.of(new Score(14_600)), AMPLE);
        solved(world("{'rules': 'sequel'}"), Goal.of(new Eat(Edible.FRUIT, 3), new Eat(Edible.GHOST, 2)), AMPLE);
    }

    @Test
    void clearsTheLargestMaze() {
        Maze field = Maze.of(Collections.nCopies(Maze.MAX_SIZE, ".".repeat(Maze.MAX_SIZE)));
        solved(World.on(field, new Tile(0, 0), List.of()), Goal.CLEAR, AMPLE);
    }

    @Test
    void givesTheSameMovesOnAnyNumberOfThreads() {
        Puzzle puzzle = Puzzle.of(World.classic(), Goal.CLEAR);
        Budget sharedOut = Budget.bestWithin(700_000);
        assertThat(new Solver(3).solve(puzzle, sharedOut)).isEqualTo(SOLVER.solve(puzzle, sharedOut));
    }

    @Test
    void leavesTheWaitForMinSecondsOutOfTheMoves() {
        Goal goal = Goal.of(new Reach(new Tile(12, 23)), new Survive(2));
        assertThat(solved(world("{'minSeconds': 2}"), goal, AMPLE))
                .isEqualTo(new Solution.Found(List.of(Move.LEFT), true));
    }

    @Test
    void continuesFromTheMiddleOfARunWithCreditForItsStart() {
        Goal goal = Goal.of(new Reach(new Tile(10, 23)), new Reach(new Tile(15, 23)));
        var moves = new ArrayList<>(Collections.nCopies(3, Move.LEFT));
        Puzzle puzzle = Puzzle.continuing(new Replay(World.classic(), Recording.of(moves)), 3, goal);
        assertThat(SOLVER.solve(puzzle, AMPLE)).isEqualTo(new Solution.Found(Collections.nCopies(5, Move.RIGHT), true));
    }

    @Test
    void usesOnlyTheMovesThatItIsGiven() {
        World tunnel = world("{'maze': ['     '], 'pac': {'x': 1, 'y': 0}}");
        Puzzle puzzle = Puzzle.of(tunnel, Goal.of(new Reach(new Tile(2, 0)))).using(Set.of(Move.LEFT));
        assertThat(SOLVER.solve(puzzle, Budget.bestWithin(1_000)))
                .isEqualTo(new Solution.Found(Collections.nCopies(4, Move.LEFT), true));
    }

    @Test
    void saysWhyAGoalIsImpossibleWhenNoSearchIsNeeded() {
        World walled = world("{'maze': ['#####', '# #.#', '#####'], 'pac': {'x': 1, 'y': 1}}");
        assertImpossible(walled, Goal.CLEAR, "the food at (3, 1)");
        assertImpossible(World.classic(), Goal.of(new Reach(new Tile(0, 0))), "No path leads to (0, 0)");
        assertImpossible(World.classic(), Goal.of(new Score(14_610)), "at most 14600 points");
        assertImpossible(World.classic(), Goal.of(new Eat(Edible.FRUIT, 1)), "at most 0");
        assertImpossible(world("{'rules': 'arcade', 'level': 256}"), Goal.CLEAR, "kill screen");
        Avoid bothSides = new Avoid(List.of(new Tile(12, 23), new Tile(14, 23)));
        assertImpossible(World.classic(), Goal.of(new Reach(new Tile(1, 1)), bothSides), "No path");
    }

    @Test
    void provesByExhaustionWhatAGhostOrADeadlineRulesOut() {
        World blocked = world("{'maze': ['########', '#     .#', '########'], 'pac': {'x': 1, 'y': 1},"
                + "'ghosts': [{'name': 'blinky', 'x': 4, 'y': 1}]}");
        assertImpossible(blocked, Goal.CLEAR, "ruled out");
        assertImpossible(World.classic(), Goal.of(new Reach(new Tile(1, 1)), new Within(33)), "ruled out");
    }

    @Test
    void doesNotCallAGoalImpossibleForWantOfWork() {
        assertThat(SOLVER.solve(Puzzle.of(World.classic(), Goal.CLEAR), Budget.firstWithin(500)))
                .isEqualTo(new Solution.NoneFound());
    }

    @Test
    void returnsItsBestSoFarWhenTheWatcherStopsIt() {
        Solution solution = SOLVER.solve(
                Puzzle.of(World.classic(), Goal.CLEAR),
                Budget.bestWithin(Long.MAX_VALUE),
                (work, best) -> best.isEmpty());
        assertThat(solution).isInstanceOfSatisfying(Solution.Found.class, found -> assertThat(found.shortest())
                .isFalse());
    }
}
