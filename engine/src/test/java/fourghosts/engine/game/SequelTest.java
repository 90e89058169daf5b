package fourghosts.engine.game;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.GhostState;
import fourghosts.engine.Move;
import fourghosts.engine.Play;
import fourghosts.engine.Tile;
import fourghosts.engine.design.Reach;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement.StayFree;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.rules.Fruit;
import fourghosts.engine.solver.Budget;
import fourghosts.engine.solver.Puzzle;
import fourghosts.engine.solver.Solution;
import fourghosts.engine.solver.Solver;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SequelTest {
    private static World sequel(int level, int seed) {
        return WorldReader.read(Map.of("rules", "sequel", "level", level, "seed", seed));
    }

    private static List<Frame> opening(int seed) {
        return new Replay(sequel(1, seed), Recording.of(Play.moves(".".repeat(45)))).frames();
    }

    @Test
    void theMazesChangeAfterLevels2And5And9ThenTheLastTwoAlternate() {
        List<Maze> mazes = sequel(1, 0).mazes().all();
        String order = IntStream.rangeClosed(1, 22)
                .mapToObj(level -> String.valueOf(mazes.indexOf(new Game(sequel(level, 0)).maze())))
                .collect(Collectors.joining());
        assertThat(order).isEqualTo("0011122223333222233332");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 6, 10})
    void eachMazeHasTheRightDotsAndTunnelsAndNoDeadEnd(int level) {
        World world = sequel(level, 0);
        Maze maze = world.maze();
        assertThat(maze.tilesWith(Cell.DOT)).hasSizeBetween(220, 236);
        assertThat(maze.tilesWith(Cell.ENERGIZER)).hasSize(4);
        assertThat(maze.rows().stream().filter(row -> row.startsWith(" "))).hasSizeBetween(1, 2);
        assertThat(Reach.unreachableFood(world)).isEmpty();
        assertThat(maze.food().tiles()).allMatch(tile -> Integer.bitCount(maze.exits(tile.index())) >= 2);
    }

    @Test
    void blinkyAndPinkyPickAmongAllFourCornersInTheOpening() {
        for (int ghost = 0; ghost < 2; ghost++) {
            int index = ghost;
            assertThat(opening(1).stream()
                            .map(frame -> frame.ghosts().get(index))
                            .filter(it -> it.state() == GhostState.ROAMING)
                            .map(Frame.GhostView::target)
                            .distinct())
                    .containsExactlyInAnyOrder(List.of(25, -4), List.of(2, -4), List.of(27, 31), List.of(0, 31));
        }
    }

    @Test
    void theSeedDecidesWhereTheyEndUp() {
        assertThat(opening(1)).isEqualTo(opening(1));
        Stream<List<Integer>> ends = IntStream.range(0, 20)
                .mapToObj(seed -> opening(seed).get(45).ghosts().get(0))
                .map(blinky -> List.of(blinky.x(), blinky.y()));
        assertThat(ends.distinct()).hasSizeGreaterThan(6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 6, 10})
    void aPatternThatClearsOneSeedUsuallyFailsOnTheNext(int level) {
        int failures = 0;
        for (int seed = 0; seed < 10; seed++) {
            Puzzle puzzle = Puzzle.of(sequel(level, seed), Goal.CLEAR);
            var pattern = (Solution.Found) new Solver(1).solve(puzzle, Budget.firstWithin(5_000_000));
            assertThat(clearsUncaught(sequel(level, seed), pattern.moves())).isTrue();
            failures += clearsUncaught(sequel(level, seed + 1), pattern.moves()) ? 0 : 1;
        }
        assertThat(failures).isGreaterThanOrEqualTo(8);
    }

    private static boolean clearsUncaught(World world, List<Move> moves) {
        return Progress.of(Goal.CLEAR.and(new StayFree()), new Replay(world, Recording.of(moves)))
                .isMet();
    }

    @ParameterizedTest
    @CsvSource({"1, 100", "2, 200", "3, 500", "4, 700", "5, 1000", "6, 2000", "7, 5000"})
    void fruitComesInByATunnelCirclesTheHouseAndLeaves(int level, int points) {
        Game game = Play.eatUntil(new Game(sequel(level, level).with("ghosts", List.of())), it -> it.fruit() != null);
        assertThat(game.foodEaten()).isEqualTo(64);
        assertThat(requireNonNull(game.fruit()).points()).isEqualTo(points);
        List<Tile> route = new ArrayList<>();
        Game watched = Play.on(game, ".");
        while (watched.fruit() != null) {
            route.add(Tile.at(watched.fruitIndex()));
            watched.step(Move.STAY);
        }
        assertThat(route.get(0).x()).isIn(0, 27);
        if (!watched.happened(EventType.FRUIT_EATEN)) {
            assertThat(route).contains(new Tile(13, 11), new Tile(18, 14), new Tile(13, 17), new Tile(9, 14));
            assertThat(route.get(route.size() - 1).x()).isIn(0, 27);
        }
        assertThat(Play.eatUntil(watched, it -> it.fruit() != null).foodEaten()).isEqualTo(176);
    }

    @Test
    void afterLevelSevenTheFruitIsPickedByChance() {
        assertThat(IntStream.range(0, 12)
                        .mapToObj(seed -> new Game(sequel(8, seed).with("ghosts", List.of())))
                        .map(game ->
                                Play.eatUntil(game, it -> it.fruit() != null).fruit())
                        .distinct())
                .hasSizeGreaterThan(3)
                .isSubsetOf(Fruit.OF_THE_SEQUEL);
    }
}
