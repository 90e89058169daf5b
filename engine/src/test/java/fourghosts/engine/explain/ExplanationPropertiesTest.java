package fourghosts.engine.explain;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.GhostName;
import fourghosts.engine.RandomGames;
import fourghosts.engine.Tile;
import fourghosts.engine.explain.Candidate.Status;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.replay.Replay;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class ExplanationPropertiesTest {
    @Property(tries = 45, seed = "6", shrinking = ShrinkingMode.OFF)
    void theNumbersPickTheMoveThatTheGhostReallyMakes(@ForAll long seed) {
        Replay replay = RandomGames.replay(seed);
        List<List<Explanation>> frames = replay.explain(0, Integer.MAX_VALUE);
        RandomGames.forEachTick(replay, (game, move) -> {
            Map<GhostName, Tile> firstSteps = new EnumMap<>(GhostName.class);
            game.copy().step(move, firstSteps::putIfAbsent);
            for (Explanation why : frames.get(game.tick())) {
                Ghost ghost = game.ghost(why.name());
                checkAim(why, ghost);
                checkDistances(why, ghost);
                Tile stepped = firstSteps.get(why.name());
                if (stepped != null) {
                    checkMove(why, ghost, game.maze(), stepped);
                }
            }
        });
    }

    private static void checkAim(Explanation why, Ghost ghost) {
        assertThat(why.aimWorking().get(why.aimWorking().size() - 1))
                .endsWith(ghost.aim().toString());
        if (why.aimFormula().startsWith("2(")) {
            assertThat(vector(why.shapes().get(2)))
                    .isEqualTo(vector(why.shapes().get(3)));
        }
    }

    private static Tile vector(Shape arrow) {
        List<Integer> to = requireNonNull(arrow.to());
        return new Tile(
                to.get(0) - arrow.from().get(0), to.get(1) - arrow.from().get(1));
    }

    private static void checkDistances(Explanation why, Ghost ghost) {
        List<Candidate> weighed =
                why.candidates().stream().filter(it -> it.distance() != null).toList();
        if (weighed.isEmpty()) {
            return;
        }
        Tile target = requireNonNull(ghost.target());
        Function<Candidate, Long> distance =
                it -> new Tile(it.tile().get(0), it.tile().get(1)).squaredDistanceTo(target);
        Candidate firstNearest = weighed.stream()
                .sorted(Comparator.comparing(distance))
                .findFirst()
                .orElseThrow();
        for (Candidate candidate : weighed) {
            Status beaten = distance.apply(candidate).equals(firstNearest.distance()) ? Status.TIED : Status.FARTHER;
            assertThat(candidate.status()).isEqualTo(candidate.equals(firstNearest) ? Status.CHOSEN : beaten);
            assertThat(candidate.working()).endsWith("= " + distance.apply(candidate));
        }
    }

    private static void checkMove(Explanation why, Ghost ghost, Maze maze, Tile stepped) {
        Tile explained = why.candidates().stream()
                .filter(it -> it.status() == Status.CHOSEN)
                .map(it -> maze.neighbour(ghost.tile(), it.direction()))
                .findFirst()
                .orElse(ghost.tile());
        assertThat(stepped).isEqualTo(explained);
        assertThat(why.path().get(0)).isEqualTo(stepped.toList());
        assertThat(why.decision()).contains(ghost.next() == null ? "stays" : "goes " + ghost.next());
    }
}
