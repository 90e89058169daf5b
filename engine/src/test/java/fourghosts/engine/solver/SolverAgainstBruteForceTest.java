package fourghosts.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.solver.search.Node;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** "Shortest" and "impossible" are claims about every route, so every short route is tried. */
class SolverAgainstBruteForceTest {
    private static final int DEPTH = 6;
    private static final int NONE = Integer.MAX_VALUE;
    private static final List<String> SHAPE = List.of("######", "#____#", "#_#___", "#____#", "######");
    private static final List<Tile> FLOOR = IntStream.range(0, 30)
            .mapToObj(i -> new Tile(i % 6, i / 6))
            .filter(tile -> SHAPE.get(tile.y()).charAt(tile.x()) == '_')
            .toList();

    private final Random random = new Random(5);

    @Test
    void noRouteBeatsTheShortestOrMeetsTheImpossible() {
        int shortest = 0;
        int impossible = 0;
        for (int trial = 0; trial < 400; trial++) {
            World world = randomWorld();
            Goal goal = Goal.of(randomPart(), randomPart(), randomPart());
            Solution solution = new Solver(1).solve(Puzzle.of(world, goal), Budget.bestWithin(30_000));
            String about = world.toMap() + " " + goal + " " + solution;
            if (solution instanceof Solution.Found found) {
                assertThat(Progress.of(goal, new Replay(world, Recording.of(found.moves())))
                                .isMet())
                        .as(about)
                        .isTrue();
                if (found.shortest()) {
                    assertThat(fewestMoves(world, goal.and(new Requirement.StayFree())))
                            .as(about)
                            .isGreaterThanOrEqualTo(found.moves().size());
                    shortest++;
                }
            } else if (solution instanceof Solution.Impossible) {
                assertThat(fewestMoves(world, goal)).as(about).isEqualTo(NONE);
                impossible++;
            }
        }
        assertThat(List.of(shortest, impossible))
                .allSatisfy(count -> assertThat(count).isGreaterThan(100));
    }

    private static int fewestMoves(World world, Goal goal) {
        Game game = new Game(world);
        return fewestMoves(new Node(game, new Progress(goal, game)), 0);
    }

    private static int fewestMoves(Node node, int made) {
        Node waited = node.copy();
        while (waited.game().isBeforeMinSeconds()) {
            waited.tryOut(Move.STAY);
        }
        if (waited.progress().isMet()) {
            return made;
        }
        if (made == DEPTH || node.game().isOver() || node.progress().isLost()) {
            return NONE;
        }
        return Move.ALL.stream()
                .mapToInt(move -> fewestMoves(node.after(List.of(move)), made + 1))
                .min()
                .orElseThrow();
    }

    private World randomWorld() {
        List<String> rows = new ArrayList<>();
        for (String row : SHAPE) {
            var drawn = new StringBuilder();
            row.chars().forEach(c -> drawn.append(c == '#' ? '#' : "       ..o".charAt(random.nextInt(10))));
            rows.add(drawn.toString());
        }
        List<Tile> places = new ArrayList<>(FLOOR);
        Collections.shuffle(places, random);
        List<String> names = List.of("pinky", "blinky");
        List<Map<String, Object>> ghosts = IntStream.range(0, random.nextInt(3))
                .mapToObj(i -> Map.<String, Object>of(
                        "name",
                        names.get(i),
                        "x",
                        places.get(i + 1).x(),
                        "y",
                        places.get(i + 1).y()))
                .toList();
        return WorldReader.read(Map.of(
                "rules",
                random.nextInt(4) == 0 ? "arcade" : "classroom",
                "maze",
                rows,
                "pac",
                Map.of("x", places.get(0).x(), "y", places.get(0).y()),
                "ghosts",
                ghosts,
                "schedule",
                List.of(random.nextInt(2)),
                "minSeconds",
                random.nextInt(3) == 0 ? 1 : 0));
    }

    private Requirement randomPart() {
        return switch (random.nextInt(13)) {
            case 0, 1 -> new Requirement.Reach(randomTile());
            case 2 -> new Requirement.Visit(List.of(randomTile(), randomTile()), random.nextBoolean());
            case 3 -> new Requirement.EndOn(randomTile());
            case 4 -> new Requirement.Eat(Edible.values()[random.nextInt(3)], 1 + random.nextInt(2));
            case 5 -> new Requirement.Clear();
            case 6 -> new Requirement.Score(10 + 30 * random.nextInt(10));
            case 7 -> new Requirement.Survive(0.25 * random.nextInt(8));
            case 8 -> new Requirement.StayFree();
            case 9 -> new Requirement.NoBumps();
            case 10 -> new Requirement.Avoid(List.of(randomTile()));
            default -> new Requirement.Within(2 + random.nextInt(5));
        };
    }

    private Tile randomTile() {
        return FLOOR.get(random.nextInt(FLOOR.size()));
    }
}
