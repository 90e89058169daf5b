package fourghosts.engine.game;

import static fourghosts.engine.GhostName.BLINKY;
import static fourghosts.engine.GhostName.CLYDE;
import static fourghosts.engine.GhostName.INKY;
import static fourghosts.engine.GhostName.PINKY;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Direction;
import fourghosts.engine.Fixtures;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import org.junit.jupiter.api.Test;

class AimsTest {
    private final Scene room = Scene.of("""
          ##########
          #B      P#
          #    @   #
          #I      C#
          ##########
          """);

    @Test
    void blinkyAimsAtPacMan() {
        assertThat(room.start().ghost(BLINKY).aim()).isEqualTo(new Tile(5, 2));
    }

    @Test
    void pinkyAimsFourTilesAheadEvenOffTheBoard() {
        assertThat(room.facing(Direction.UP).start().ghost(PINKY).aim()).isEqualTo(new Tile(5, -2));
    }

    @Test
    void inkyDoublesTheVectorFromBlinkyToTwoTilesAhead() {
        assertThat(room.facing(Direction.RIGHT).start().ghost(INKY).aim()).isEqualTo(new Tile(13, 3));
    }

    @Test
    void withoutBlinkyInkyUsesHisOwnTile() {
        Scene scene = Scene.of("""
        #######
        #I   @#
        #######
        """);
        assertThat(scene.start().ghost(INKY).aim()).isEqualTo(new Tile(5, 1));
    }

    @Test
    void clydeAimsAtPacManFromEightTilesAndAtHisCornerFromNearer() {
        Scene scene = Scene.of("""
        ###########
        #@       C#
        ###########
        """);
        assertThat(scene.start().ghost(CLYDE).aim()).isEqualTo(new Tile(1, 1));
        assertThat(scene.after(".").ghost(CLYDE).aim()).isEqualTo(new Tile(1, 2));
    }

    @Test
    void inScatterEachTargetsHisCorner() {
        assertThat(room.start().ghosts())
                .extracting(Ghost::target)
                .containsExactly(new Tile(8, 0), new Tile(1, 0), new Tile(8, 4), new Tile(1, 4));
    }

    @Test
    void onACabinetFacingUpAlsoShiftsPinkyAndInkyLeft() {
        Game game = room.arcade().facing(Direction.UP).start();
        assertThat(game.ghost(PINKY).aim()).isEqualTo(new Tile(1, -2));
        assertThat(game.ghost(INKY).aim()).isEqualTo(new Tile(5, -1));
    }

    @Test
    void theArcadeCornersBelongToTheBuiltInMaze() {
        assertThat(new Game(Fixtures.world("{'rules': 'arcade'}")).ghosts())
                .extracting(Ghost::corner)
                .containsExactly(new Tile(25, -4), new Tile(2, -4), new Tile(27, 31), new Tile(0, 31));
        assertThat(room.arcade().start().ghost(PINKY).target()).isEqualTo(new Tile(1, 0));
    }

    @Test
    void aCustomAimSteersInChaseFromTheFrameInWhichItIsSet() {
        Game game = room.chasing().start();
        game.setAim(PINKY, 8, Game.MAX_AIM);
        assertThat(game.ghost(PINKY).next()).isEqualTo(Direction.DOWN);
        game.setAim(PINKY, -Game.MAX_AIM, 1);
        assertThat(game.ghost(PINKY).next()).isEqualTo(Direction.LEFT);
    }

    @Test
    void aCustomAimLeavesScatterAlone() {
        Game game = room.start();
        game.setAim(PINKY, 8, 9);
        assertThat(game.ghost(PINKY).aim()).isEqualTo(new Tile(8, 9));
        assertThat(game.ghost(PINKY).target()).isEqualTo(new Tile(1, 0));
    }
}
