package fourghosts.engine.game;

import static fourghosts.engine.Direction.DOWN;
import static fourghosts.engine.Direction.LEFT;
import static fourghosts.engine.Direction.RIGHT;
import static fourghosts.engine.Direction.UP;
import static fourghosts.engine.GhostName.BLINKY;
import static fourghosts.engine.GhostName.PINKY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fourghosts.engine.Direction;
import fourghosts.engine.Fixtures;
import fourghosts.engine.Mode;
import fourghosts.engine.Move;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SteeringTest {
    private static @Nullable Direction next(Scene scene, Direction heading) {
        return scene.chasing().heading(BLINKY, heading).start().ghost(BLINKY).next();
    }

    @Test
    void aGhostTakesTheTileNearestItsTargetEvenIfThatWayIsLonger() {
        Scene scene = Scene.of("""
        #######
        # B #@#
        ## ## #
        ##    #
        #######
        """);
        assertThat(next(scene, RIGHT)).isEqualTo(RIGHT);
    }

    @Test
    void tiesGoUpThenLeftThenDown() {
        Scene upOrLeft = Scene.of("""
        #####
        #@  #
        # B #
        #   #
        #####
        """);
        Scene leftOrDown = Scene.of("""
        #####
        #   #
        # B #
        #@  #
        #####
        """);
        Scene downOrRight = Scene.of("""
        #####
        #   #
        # B #
        #  @#
        #####
        """);
        assertThat(next(upOrLeft, UP)).isEqualTo(UP);
        assertThat(next(leftOrDown, LEFT)).isEqualTo(LEFT);
        assertThat(next(downOrRight, DOWN)).isEqualTo(DOWN);
    }

    @Test
    void aGhostNeverTurnsBackByChoice() {
        Scene scene = Scene.of("""
        ######
        #@ B #
        ######
        """);
        assertThat(next(scene, RIGHT)).isEqualTo(RIGHT);
    }

    @Test
    void inADeadEndItTurnsBack() {
        Scene scene = Scene.of("""
        #####
        #@ B#
        #####
        """);
        assertThat(next(scene, RIGHT)).isEqualTo(LEFT);
    }

    @Test
    void withNoWayAtAllItHasNoNext() {
        Scene scene = Scene.of("""
        #####
        #@#B#
        #####
        """);
        assertThat(next(scene, RIGHT)).isNull();
        assertThat(scene.after("..").ghost(BLINKY).tile()).isEqualTo(new Tile(3, 1));
    }

    @Test
    void aTileAcrossATunnelIsCountedUnwrapped() {
        Scene scene = Scene.of("""
        .####
        B###@
        .####
        #####
        """);
        assertThat(next(scene, UP)).isEqualTo(UP);
    }

    @Test
    void aChangeOfModeReversesARoamingGhostInThatVeryFrame() {
        Scene scene = Scene.of("""
        ##########
        #@#     B#
        ##########
        """);
        Game game = scene.with("schedule", List.of(0.5)).after("..");
        assertThat(game.mode()).isEqualTo(Mode.CHASE);
        assertThat(game.ghost(BLINKY).next()).isEqualTo(RIGHT);
        assertThat(game.events())
                .extracting(Event::type, Event::ghost)
                .containsExactly(tuple(EventType.MODE, null), tuple(EventType.REVERSAL, BLINKY));
    }

    @Test
    void aPhaseOfNoSecondsIsSkippedWithoutAReversal() {
        Scene scene = Scene.of("""
        ##########
        #@#     B#
        ##########
        """);
        Game game = scene.with("schedule", List.of(0.25, 0, 0.5)).after("..");
        assertThat(game.ghost(BLINKY).tile()).isEqualTo(new Tile(6, 1));
        assertThat(game.mode()).isEqualTo(Mode.SCATTER);
        assertThat(Play.on(game, ".").mode()).isEqualTo(Mode.CHASE);
    }

    @Test
    void onlyTheArcadeBarsTheUpwardTurnAboveTheHouse() {
        Scene scene = Scene.classic(9, 8, """
        @...##
        ### ##
        ### ##
        .  P .
        """);
        assertThat(scene.start().ghost(PINKY).next()).isEqualTo(LEFT);
        assertThat(scene.with("rules", "classroom").start().ghost(PINKY).next()).isEqualTo(UP);
        assertThat(scene.with("rules", "sequel")
                        .with("maze", "classic")
                        .start()
                        .ghost(PINKY)
                        .choices())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"12, 11", "15, 11", "12, 23", "15, 23"})
    void aRoamingGhostMayNotTurnUpOnAnyOfTheFourTiles(int x, int y) {
        Game game = new Game(
                Fixtures.world("{'rules': 'arcade', 'ghosts': [{'name': 'pinky', 'x': %s, 'y': %s}]}".formatted(x, y)));
        assertThat(game.ghost(PINKY).next()).isEqualTo(LEFT);
    }

    @Test
    void aFrightenedGhostMayTurnUpThere() {
        Scene scene = Scene.classic(1, 22, """
        @####.#####.##.#
        o..##.......P  .
        """);
        Game game = Play.until(
                scene.heading(PINKY, RIGHT).after("D"),
                it -> Move.STAY,
                it -> it.ghost(PINKY).tile().x() == 12);
        assertThat(game.ghost(PINKY).choices()).isEqualTo(2);
    }
}
