package fourghosts.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Direction;
import fourghosts.engine.Fixtures;
import fourghosts.engine.GhostName;
import fourghosts.engine.Outcome;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import fourghosts.engine.replay.Frame;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PacManTest {
    private final Scene corridor = Scene.of("""
          ######
          #@.o.#
          ######
          """);

    @Test
    void aDotIsWorthTenAndAnEnergizerFifty() {
        assertThat(corridor.after("R").score()).isEqualTo(10);
        assertThat(corridor.after("RR").score()).isEqualTo(60);
    }

    @Test
    void againstAWallHeTurnsAndStaysAndTheTickPasses() {
        Game game = corridor.after("U");
        assertThat(Frame.of(game, Set.of()).pac()).isEqualTo(new Frame.PacView(1, 1, Direction.UP));
        assertThat(game.time()).isEqualTo(0.25);
        assertThat(game.events()).containsExactly(new Event(EventType.BUMP, null, 1, 1, null));
    }

    @Test
    void theLastFoodEndsTheGameAtOnce() {
        Game game = corridor.after("RRRLL");
        assertThat(game.outcome()).isEqualTo(Outcome.CLEARED);
        assertThat(game.tick()).isEqualTo(3);
    }

    @Test
    void aMazeWithNoFoodIsNeverCleared() {
        Scene scene = Scene.of("""
        ####
        #@ #
        ####
        """);
        assertThat(scene.after("RL").isOver()).isFalse();
    }

    @Test
    void foodOnHisStartIsRemovedUnscored() {
        Game game = new Game(Fixtures.world("{'maze': ['####', '#..#', '####'], 'pac': {'x': 1, 'y': 1}}"));
        assertThat(game.food()).containsExactly(new Tile(2, 1));
        assertThat(Play.on(game, ".R").score()).isEqualTo(10);
    }

    @Test
    void anEdgeIsATunnelOnlyIfTheOppositeTileIsOpen() {
        Scene scene = Scene.of("""
        @ ##
        ####
        """);
        assertThat(scene.after("L").pac()).isEqualTo(new Tile(0, 0));
        Scene open = Scene.of("""
        @##.
        ####
        .###
        """);
        assertThat(open.after("L").pac()).isEqualTo(new Tile(3, 0));
        assertThat(open.after("U").pac()).isEqualTo(new Tile(0, 2));
    }

    @Test
    void heCannotEnterTheHouse() {
        Scene scene = Scene.of("""
        #@#
        #-#
        #H#
        ###
        """);
        assertThat(scene.after("D").happened(EventType.BUMP)).isTrue();
    }

    @Test
    void heCannotSwapPlacesWithAGhost() {
        Scene scene = Scene.of("""
        ######
        # @B #
        ######
        """);
        assertThat(scene.after("R").events())
                .containsExactly(new Event(EventType.CAUGHT, GhostName.BLINKY, 3, 1, null));
    }
}
