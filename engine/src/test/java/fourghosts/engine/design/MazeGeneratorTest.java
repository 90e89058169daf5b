package fourghosts.engine.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.engine.design.MazeGenerator.Style;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.World;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MazeGeneratorTest {
    private static List<Integer> waysOut(Maze maze) {
        return Stream.concat(maze.food().tiles().stream(), maze.tilesWith(Cell.FLOOR).stream())
                .map(tile -> Integer.bitCount(maze.exits(tile.index())))
                .toList();
    }

    @Property(tries = 120, seed = "10")
    void everyStyleHasTheSizeAskedAndItsOwnShape(
            @ForAll Style style,
            @ForAll @IntRange(min = 5, max = 40) int width,
            @ForAll @IntRange(min = 5, max = 40) int height,
            @ForAll long seed) {
        World world = MazeGenerator.generate(style, width, height, seed);
        Maze maze = world.maze();
        List<Integer> ways = waysOut(maze);
        assertThat(List.of(maze.width(), maze.height())).containsExactly(width, height);
        assertThat(maze.food().count()).isPositive();
        assertThat(Reach.unreachableFood(world)).isEmpty();
        if (style == Style.ARCADE) {
            assertThat(ways).allMatch(count -> count >= 2);
            assertThat(Mirror.of(world).maze()).isEqualTo(maze);
            assertThat(world.ghosts()).hasSize(width >= 13 && height >= 11 ? 4 : 0);
        } else {
            int links = ways.stream().mapToInt(count -> count).sum() / 2;
            assertThat(links).as("a maze without loops").isEqualTo(ways.size() - 1);
            assertThat(ways).allMatch(count -> count <= 2 || style == Style.LABYRINTH);
        }
    }

    @ParameterizedTest
    @EnumSource(Style.class)
    void theSeedDecidesTheMaze(Style style) {
        IntFunction<World> generate = seed -> MazeGenerator.generate(style, 21, 17, seed);
        assertThat(generate.apply(1)).isEqualTo(generate.apply(1));
        assertThat(IntStream.range(0, 10).mapToObj(generate).distinct()).hasSize(10);
    }

    @Test
    void aSizeOutOfBoundsIsRefused() {
        assertThatThrownBy(() -> MazeGenerator.generate(Style.ARCADE, 4, 65, 0)).hasMessageContaining("from 5 to 64");
    }
}
