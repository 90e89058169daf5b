package fourghosts.engine.design;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import fourghosts.engine.world.BuiltInMazes;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MirrorAndReachTest {
    private final World world = Scene.of("""
          ########
          #@. B#.#
          ########
          """).world();

    @Test
    void mirroringSwapsLeftAndRightForTheMazeAndEveryone() {
        World mirrored = Scene.of("""
        ########
        #.#B .@#
        ########
        """)
                .facing(Direction.RIGHT)
                .heading(GhostName.BLINKY, Direction.RIGHT)
                .world();
        assertThat(Mirror.of(world)).isEqualTo(mirrored);
    }

    @Test
    void aSymmetricBuiltInMazeKeepsItsName() {
        assertThat(Mirror.of(World.classic()).toMap()).containsEntry("maze", "classic");
    }

    @Test
    void foodBehindAWallIsUnreachable() {
        assertThat(Reach.unreachableFood(world)).containsExactly(new Tile(6, 1));
        assertThat(Reach.farthestTile(world)).isEqualTo(new Tile(4, 1));
    }

    @Test
    void everyBuiltInMazeCanBeEatenBare() {
        assertThat(BuiltInMazes.ALL)
                .allSatisfy(maze -> assertThat(Reach.unreachableFood(WorldReader.read(Map.of("maze", maze.name()))))
                        .isEmpty());
    }
}
