package fourghosts.engine.game;

import static fourghosts.engine.GhostName.BLINKY;
import static fourghosts.engine.GhostName.PINKY;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostState;
import fourghosts.engine.Mode;
import fourghosts.engine.Outcome;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrightTest {
    private final Scene apart = Scene.of("""
          ##################
          #@oo.#       B   #
          ##################
          """);

    @Test
    void anEnergizerStartlesAndReversesAGhost() {
        Ghost blinky = apart.after("R").ghost(BLINKY);
        assertThat(blinky.state()).isEqualTo(GhostState.FRIGHTENED);
        assertThat(blinky.tile()).isEqualTo(new Tile(13, 1));
        assertThat(blinky.next()).isEqualTo(Direction.RIGHT);
        assertThat(blinky.target()).isNull();
    }

    @Test
    void aFrightenedGhostMovesEveryOtherTick() {
        assertThat(apart.after("R...").ghost(BLINKY).tile()).isEqualTo(new Tile(14, 1));
        assertThat(apart.after("R....").ghost(BLINKY).tile()).isEqualTo(new Tile(15, 1));
    }

    @Test
    void frightLastsTwentyFourTicksFromTheLatestEnergizer() {
        Game game = Play.stayUntil(apart.after("R..R"), it -> it.happened(EventType.FRIGHT_OVER));
        assertThat(game.tick()).isEqualTo(4 + 24);
        assertThat(game.ghost(BLINKY).state()).isEqualTo(GhostState.ROAMING);
    }

    @Test
    void aGhostFlashesForTheLastTwoSeconds() {
        Game game = Play.stayUntil(apart.after("R"), it -> it.ghost(BLINKY).isFlashing());
        assertThat(game.frightLeft()).isEqualTo(2 * Time.SECOND);
    }

    @Test
    void theScheduleStandsStillDuringFright() {
        Game game = Play.stayUntil(apart.after("R"), it -> it.mode() == Mode.CHASE);
        assertThat(game.tick()).isEqualTo(1 + 24 + 28);
    }

    @Test
    void eachGhostEatenIsWorthDoubleTheLast() {
        Scene scene = Scene.of("""
        ###########
        #@oBPIC#. #
        ###########
        """);
        List<Frame> frames = new Replay(scene.world(), Recording.of(Play.moves("RRRRRR"))).frames();
        assertThat(frames.stream()
                        .flatMap(frame -> frame.events().stream())
                        .filter(it -> it.type() == EventType.GHOST_EATEN))
                .extracting(Event::points)
                .containsExactly(200, 400, 800, 1600);
    }

    @Test
    void anEatenGhostRunsHomeAtDoubleSpeedAndComesOutDangerous() {
        Scene scene = Scene.of("""
        #########
        #@oB   .#
        ######-##
        ######H##
        #########
        """);
        Game game = scene.after("RR");
        assertThat(game.ghost(BLINKY).target()).isEqualTo(new Tile(6, 3));
        assertThat(Play.on(game, ".").ghost(BLINKY).tile()).isEqualTo(new Tile(5, 1));
        assertThat(Play.on(game, "..").ghost(BLINKY).state()).isEqualTo(GhostState.LEAVING);
        assertThat(Play.on(game, "..").ghost(BLINKY).state()).isEqualTo(GhostState.ROAMING);
        assertThat(game.frightLeft()).isPositive();
    }

    @Test
    void withoutAHouseAGhostEatenOnItsStartRecoversThere() {
        Scene scene = Scene.of("""
        #######
        #@oB .#
        #######
        """);
        assertThat(scene.after("RR").ghost(BLINKY).next()).isNull();
        assertThat(scene.after("RR.").outcome()).isEqualTo(Outcome.CAUGHT);
    }

    @Test
    void aGhostInTheHouseTurnsBlueOnlyOnACabinet() {
        Scene scene = Scene.of("""
        ########
        #@o.#  #
        ######-#
        ######p#
        ########
        """).release(PINKY, 1);
        Predicate<Game> out = it -> it.ghost(PINKY).tile().y() == 1;
        assertThat(Play.stayUntil(scene.after("R"), out).ghost(PINKY).state()).isEqualTo(GhostState.ROAMING);
        Game arcade = scene.arcade().after("R");
        assertThat(Frame.of(arcade, Set.of()).ghosts().get(0).blue()).isTrue();
        assertThat(Play.stayUntil(arcade, out).ghost(PINKY).state()).isEqualTo(GhostState.FRIGHTENED);
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 19, 21, 255})
    void onALevelWithoutFrightAnEnergizerOnlyReverses(int level) {
        Ghost blinky = apart.arcade().with("level", level).after("R").ghost(BLINKY);
        assertThat(blinky.state()).isEqualTo(GhostState.ROAMING);
        assertThat(blinky.next()).isEqualTo(Direction.RIGHT);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 6", "2, 5", "3, 4", "4, 3", "5, 2", "6, 5", "7, 2", "8, 2", "9, 1", "10, 5", "11, 2", "12, 1", "13, 1",
        "14, 3", "15, 1", "16, 1", "18, 1"
    })
    void arcadeFrightLastsItsLevelsSeconds(int level, double seconds) {
        Game game = apart.arcade().with("level", level).after("R");
        double start = game.time();
        Play.stayUntil(game, it -> it.ghost(BLINKY).state() == GhostState.ROAMING);
        assertThat(game.time() - start).isBetween(seconds - 1e-9, seconds + 0.12);
    }
}
