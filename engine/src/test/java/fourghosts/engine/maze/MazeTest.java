package fourghosts.engine.maze;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeTest {
    private final Maze maze = Maze.of(List.of("#######", " ..#.. ", "#.###.#", "#.....#", "###-###", "#.#H###"));

    @Test
    void theShortestWalkUsesTunnels() {
        assertThat(maze.steps(new Tile(2, 1), new Tile(4, 1))).isEqualTo(5);
        assertThat(maze.towards(new Tile(1, 1), new Tile(5, 1))).isEqualTo(Direction.LEFT);
    }

    @Test
    void equalWalksGoInTheOrderUpLeftDownRight() {
        Maze room = Maze.of(List.of("####", "#..#", "#..#", "####"));
        assertThat(room.towards(new Tile(2, 2), new Tile(1, 1))).isEqualTo(Direction.UP);
        assertThat(room.towards(new Tile(1, 1), new Tile(2, 2))).isEqualTo(Direction.DOWN);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "3, 5", "1, 5", "-1, 1", "99, 99"})
    void thereIsNoWalkToAWallTheHouseAPocketOrOffTheBoard(int x, int y) {
        assertThat(maze.steps(new Tile(1, 1), new Tile(x, y))).isEqualTo(Ways.UNREACHABLE);
        assertThat(maze.towards(new Tile(1, 1), new Tile(x, y))).isNull();
    }
}
