package fourghosts.engine.game;

import static fourghosts.engine.GhostName.BLINKY;
import static fourghosts.engine.GhostName.PINKY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fourghosts.engine.Mode;
import fourghosts.engine.Move;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedsTest {
    private final Scene corridor = Scene.of("""
          ##################
          #@ .o .#     P   #
          ##################
          """).arcade();

    private static double sixtieths(Game game, String move) {
        long before = game.clock();
        return (double) (Play.on(game, move).clock() - before) / Time.SIXTIETH;
    }

    @ParameterizedTest
    @CsvSource({"1, 80, 90", "2, 90, 95", "4, 90, 95", "5, 100, 100", "20, 100, 100", "21, 90, 90"})
    void aTickLastsAsLongAsPacMansStep(int level, double speed, double speedInFright) {
        Game game = corridor.with("level", level).start();
        double step = 8 / (1.25 * speed / 100);
        assertThat(sixtieths(game, ".")).as("stay").isCloseTo(step, within(1e-9));
        assertThat(sixtieths(game, "U")).as("bump").isCloseTo(step, within(1e-9));
        assertThat(sixtieths(game, "R")).as("floor").isCloseTo(step, within(1e-9));
        assertThat(sixtieths(game, "R")).as("dot").isCloseTo(step + 1, within(1e-9));
        assertThat(sixtieths(game, "R")).as("energizer").isCloseTo(step + 3, within(1e-9));
        assertThat(sixtieths(game, "R")).as("after it").isCloseTo(640 / speedInFright, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"1, 80, 75", "2, 90, 85", "5, 100, 95", "21, 90, 95"})
    void aGhostCoversItsShareOfPacMansSteps(int level, int pacSteps, int ghostSteps) {
        Game game = corridor.with("level", level).start();
        List<Tile> steps = new ArrayList<>();
        for (int i = 0; i < pacSteps; i++) {
            game.step(Move.STAY, (ghost, tile) -> steps.add(tile));
        }
        assertThat(steps).hasSize(ghostSteps);
    }

    @ParameterizedTest
    @CsvSource({"1, 50", "2, 55", "5, 60"})
    void frightSlowsAGhost(int level, int speed) {
        assertThat(corridor.with("level", level).after("RRR").ghost(PINKY).speed())
                .isEqualTo(speed);
    }

    @ParameterizedTest
    @CsvSource({"arcade, 1, 40, 75", "arcade, 2, 45, 85", "arcade, 5, 50, 95", "sequel, 3, 45, 85", "sequel, 4, 85, 85"
    })
    void theFiveTilesAtEachEndOfTheTunnelSlowAGhost(String rules, int level, int slow, int usual) {
        Scene scene = Scene.classic(0, 13, """
        ######.## #HHHHHH# ##.######
        .   BP.   #HHHHHH#   .IC   @
        """);
        Game game = scene.with("rules", rules)
                .with("maze", "classic")
                .with("level", level)
                .start();
        assertThat(game.ghosts()).extracting(Ghost::speed).containsExactly(slow, usual, usual, slow);
    }

    @Test
    void blinkyBecomesElroyAtTwentyDotsAndFasterAtTen() {
        Scene scene = Scene.of("""
        ############################
        #@.....................# B #
        ############################
        """).arcade();
        Game game = scene.start();
        Ghost blinky = game.ghost(BLINKY);
        assertThat(blinky.speed()).isEqualTo(75);
        assertThat(blinky.target()).isEqualTo(blinky.corner());
        Play.on(game, "R");
        assertThat(blinky.speed()).isEqualTo(80);
        assertThat(blinky.target()).isEqualTo(game.pac());
        assertThat(Play.eatUntil(game, it -> blinky.speed() == 85).foodLeft()).isEqualTo(10);
        assertThat(game.mode()).isEqualTo(Mode.SCATTER);
    }

    @ParameterizedTest
    @CsvSource({
        "arcade, 1, 7 27 34 54 59 79 84",
        "arcade, 2, 7 27 34 54 59 1092",
        "arcade, 5, 5 25 30 50 55 1092",
        "sequel, 1, 7 27",
        "sequel, 5, 5 25"
    })
    void ghostsReverseOnTheLevelsSchedule(String rules, int level, String seconds) {
        Game game = corridor.with("rules", rules).with("level", level).start();
        List<String> reversals = new ArrayList<>();
        while (game.time() < 1200) {
            game.step(Move.STAY);
            if (game.happened(EventType.REVERSAL)) {
                reversals.add(String.valueOf((int) game.time()));
            }
        }
        assertThat(reversals.stream().distinct()).containsExactly(seconds.split(" ", -1));
        assertThat(game.mode()).isEqualTo(Mode.CHASE);
    }
}
