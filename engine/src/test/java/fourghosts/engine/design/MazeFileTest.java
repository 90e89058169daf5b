package fourghosts.engine.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import fourghosts.engine.Direction;
import fourghosts.engine.Fixtures;
import fourghosts.engine.GhostName;
import fourghosts.engine.Play;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.game.Game;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeFileTest {
    private static final String CLASSIC = Fixtures.text("/mazes/classic.maze");
    private static final String RAGGED = Fixtures.text("/mazes/ragged.lay");

    @Test
    void aLayoutsLinesAreTrimmedAndCutToTheFirst() {
        World world = MazeFile.read(RAGGED);
        assertThat(world.maze().rows()).containsExactly("#######", "#o... #", "#.###.#", "# ....#", "#######");
        assertThat(Play.on(new Game(world), "RRRR").score()).isEqualTo(40);
    }

    @Test
    void theFirstFourGhostsOfALayoutAreNamedInReadingOrder() {
        World world = MazeFile.read("%%%%%%%%%\n%4G1GGxP%\n%%%%%%%%%");
        assertThat(world.ghosts())
                .extracting(GhostStart::name, ghost -> ghost.tile().x())
                .containsExactly(
                        tuple(GhostName.BLINKY, 1),
                        tuple(GhostName.PINKY, 2),
                        tuple(GhostName.INKY, 3),
                        tuple(GhostName.CLYDE, 4));
    }

    @Test
    void aLayoutWithOpenEdgesHasNoTunnel() {
        Game game = new Game(MazeFile.read("P%.\n.%."));
        assertThat(Direction.ALL.stream().filter(game::canGo)).containsExactly(Direction.DOWN);
    }

    @Test
    void theClassicMazeFileGetsTheClassicStarts() {
        World world = MazeFile.read(CLASSIC);
        assertThat(world.maze().rows()).isEqualTo(World.classic().maze().rows());
        assertThat(world.pac()).isEqualTo(World.classic().pac());
        assertThat(world.ghosts()).isEqualTo(World.classic().ghosts());
    }

    @Test
    void ourOwnFormatMayMarkItsStarts() {
        World world = MazeFile.read("#####\n#P.G#\n#####");
        assertThat(world.pac().tile()).isEqualTo(new Tile(1, 1));
        assertThat(world.ghosts()).containsExactly(GhostStart.at(GhostName.BLINKY, new Tile(3, 1)));
    }

    @Test
    void theWayAFileWasSavedMakesNoDifference() {
        for (String clean : List.of(CLASSIC, RAGGED)) {
            assertThat(List.of(
                            "\uFEFF" + clean,
                            clean.replace("\n", "\r\n"),
                            clean.replace("\n", "\r"),
                            "\n\n" + clean.replace("\n", "\n\n") + "\n \n",
                            clean.replaceAll(" +\n", "\n"),
                            clean.replace("\n", " \t\n"),
                            clean.replace(' ', '\u00A0'),
                            clean.indent(4)))
                    .allSatisfy(saved -> assertThat(MazeFile.read(saved)).isEqualTo(MazeFile.read(clean)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
      /                      | The maze file is empty
      %%%/%.%/%%%            | has no P
      %%%%/%PP%/%%%%         | a second P, at (2, 1)
      %%%%/%P%/%%%%          | Line 2 of the file is 3 tiles wide
      My maze/%%%%/%P.%/%%%% | Line 1 of the file is not a row
      '#####/#..#/#####'     | row at y = 1 is 4 tiles wide
      '####/#.x#/####'       | unknown character, "x", at (2, 1)
      '###/###'              | no free tile
      """)
    void aBadFileIsRefusedWithItsCause(String lines, String cause) {
        assertThatThrownBy(() -> MazeFile.read(lines.replace('/', '\n')))
                .isInstanceOf(WorldException.class)
                .hasMessageContaining(cause);
    }
}
