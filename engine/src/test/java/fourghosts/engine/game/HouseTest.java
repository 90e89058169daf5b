package fourghosts.engine.game;

import static fourghosts.engine.GhostName.BLINKY;
import static fourghosts.engine.GhostName.CLYDE;
import static fourghosts.engine.GhostName.INKY;
import static fourghosts.engine.GhostName.PINKY;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Direction;
import fourghosts.engine.Fixtures;
import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.world.World;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseTest {
    /** Only Blinky can reach Pac-Man, who outruns him along the dots. */
    private final Scene scene = Scene.of("""
          ###################################################
          #@................................................#
          # ###############################################.#
          # #...............................................#
          # #.###############################################
          # #.......................#########################
          #B#################################################
          ###################################################
          #     #############################################
          ###-###############################################
          ##ipc##############################################
          ###################################################
          """);

    private static Predicate<Game> released(GhostName ghost) {
        return game -> game.ghost(ghost).state() != GhostState.WAITING;
    }

    private Game withoutBlinky(Scene drawn) {
        World world = drawn.world();
        return new Game(
                world.withLayout(world.mazes(), world.pac(), world.ghosts().subList(1, 4)));
    }

    @Test
    void aClassroomGhostLeavesAtItsReleaseTime() {
        Game game = withoutBlinky(scene.release(INKY, 2));
        assertThat(game.ghost(PINKY).state()).isEqualTo(GhostState.LEAVING);
        assertThat(game.ghost(INKY).next()).isNull();
        assertThat(Play.stayUntil(game, released(INKY)).tick()).isEqualTo(8);
        assertThat(game.events()).containsExactly(new Event(EventType.RELEASE, INKY, null, null, null));
    }

    @ParameterizedTest
    @CsvSource({"1, 30, 90", "2, 0, 50", "3, 0, 0"})
    void onlyTheFirstGhostInsideCountsDots(int level, int inky, int clyde) {
        Game game = withoutBlinky(scene.arcade().with("level", level));
        assertThat(game.ghost(PINKY).state()).isEqualTo(GhostState.LEAVING);
        assertThat(Play.eatUntil(game, released(INKY)).foodEaten()).isEqualTo(inky);
        assertThat(Play.eatUntil(game, released(CLYDE)).foodEaten()).isEqualTo(clyde);
    }

    @Test
    void fourSecondsWithoutADotLetTheNextGhostOut() {
        Game game = withoutBlinky(scene.arcade());
        assertThat(Play.stayUntil(game, released(INKY)).time()).isEqualTo(4);
        assertThat(Play.stayUntil(game, released(CLYDE)).time()).isEqualTo(8);
    }

    @Test
    void fromLevelFiveThreeSecondsAreEnough() {
        Game game = new Game(Fixtures.world("{'rules': 'arcade', 'level': 5}"));
        double death = Play.stayUntil(game, Game::lostLife).time();
        assertThat(Play.stayUntil(game, released(PINKY)).time() - death).isBetween(3.0, 3.11);
    }

    @Test
    void afterADeathOneCounterReleasesThemAtSevenSeventeenAndThirtyTwo() {
        Game game = Play.stayUntil(scene.arcade().start(), Game::lostLife);
        assertThat(Play.eatUntil(game, released(PINKY)).foodEaten()).isEqualTo(7);
        assertThat(Play.eatUntil(game, released(INKY)).foodEaten()).isEqualTo(17);
        assertThat(Play.eatUntil(game, released(CLYDE)).foodEaten()).isEqualTo(32);
    }

    @Test
    void aReleaseTimeReplacesTheCountersForThatGhost() {
        Game game = withoutBlinky(scene.arcade().release(PINKY, 20));
        assertThat(Play.eatUntil(game, released(INKY)).foodEaten()).isEqualTo(30);
        assertThat(Play.stayUntil(game, released(PINKY)).time()).isBetween(20.0, 20.14);
    }

    @Test
    void onACabinetAGhostComesOutHeadingLeft() {
        Predicate<Game> out = it -> it.ghost(INKY).state() == GhostState.ROAMING;
        assertThat(Play.stayUntil(withoutBlinky(scene), out).ghost(INKY).next()).isEqualTo(Direction.RIGHT);
        assertThat(Play.stayUntil(withoutBlinky(scene.arcade()), out)
                        .ghost(INKY)
                        .next())
                .isEqualTo(Direction.LEFT);
    }

    @Test
    void afterADeathElroyRestsUntilClydeLeaves() {
        Game game = scene.arcade().with("level", 19).start();
        assertThat(game.ghost(BLINKY).isElroy()).isTrue();
        Play.stayUntil(game, Game::lostLife);
        assertThat(Play.eatUntil(game, it -> it.ghost(BLINKY).isElroy()).foodEaten())
                .isEqualTo(32);
    }
}
