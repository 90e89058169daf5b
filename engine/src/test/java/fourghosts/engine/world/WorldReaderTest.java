package fourghosts.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.engine.Direction;
import fourghosts.engine.Fixtures;
import fourghosts.engine.GhostName;
import fourghosts.engine.Play;
import fourghosts.engine.RandomGames;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.game.Game;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldReaderTest {
    @Test
    void theClassicMazeIsTheDefault() {
        assertThat(WorldReader.read(null).maze().rows())
                .isEqualTo(Fixtures.text("/mazes/classic.maze").lines().toList());
    }

    @Test
    void ghostsAreSortedAndANameAloneTakesTheMazesStart() {
        World world = Fixtures.world("{'ghosts': [{'name': 'clyde'}, {'name': 'pinky', 'x': 1, 'y': 1}]}");
        assertThat(world.ghosts())
                .containsExactly(
                        new GhostStart(GhostName.PINKY, new Tile(1, 1), Direction.LEFT, 0),
                        new GhostStart(GhostName.CLYDE, new Tile(15, 14), Direction.UP, 4));
    }

    @Test
    void namesAreReadInAnyLetterCase() {
        assertThat(Fixtures.world(
                        "{'rules': ' ARCADE', 'maze': 'Classic', 'ghosts': [{'name': 'Inky', 'heading': 'Up'}]}"))
                .isEqualTo(Fixtures.world("{'rules': 'arcade', 'ghosts': [{'name': 'inky', 'heading': 'up'}]}"));
    }

    @Test
    void theSeedIsTakenModulo2To32() {
        assertThat(Fixtures.world("{'seed': 4294967303}")).isEqualTo(Fixtures.world("{'seed': 7.0}"));
        assertThat(Fixtures.world("{'seed': -1}").toMap()).containsEntry("seed", 4294967295L);
        assertThat(Fixtures.world("{'seed': 18446744073709551623}").seed()).isEqualTo(7);
    }

    @Property(tries = 50, seed = "9", shrinking = ShrinkingMode.OFF)
    void aWorldsMapReadsBackEqualThroughJson(@ForAll long seed) {
        World world = RandomGames.world(new Random(seed));
        assertThat(Fixtures.world(Fixtures.JSON.valueToTree(world.toMap()).toString()))
                .isEqualTo(world);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      []                                                 | The world must be settings in curly brackets
      {'ghost': []}                                      | no setting called "ghost"
      {'pac': {'x': 1, 'y': 1, 'heading': 'up'}}         | no setting called "heading"
      {'rules': 'Arkade'}                                | must be classroom, arcade or sequel, not "Arkade"
      {'maze': 'huge'}                                   | a list of rows or a built-in name (classic,
      {'maze': []}                                       | The maze is empty
      {'maze': ['']}                                     | The maze is empty
      {'maze': [1]}                                      | Each row of the maze must be text
      {'maze': ['###', '#.']}                            | row at y = 1 is 2 tiles wide, but the top row is 3
      {'maze': ['#x#']}                                  | unknown character, "x", at (1, 0)
      {'maze': ['#\\t#']}                                | unknown character, U+0009
      {'maze': ['#.#']}                                  | needs a start for Pac-Man
      {'maze': ['#H#']}                                  | has no door
      {'maze': ['#-#', '#H#']}                           | has no exit
      {'maze': ['#.#', '#-#', '#.#']}                    | has no home tile
      {'maze': ['#.###', '#-###', '#H#H#']}              | The house tile at (3, 2) is walled off
      {'pac': {'x': 28, 'y': 14}}                        | off the board. In this maze x goes from 0 to 27
      {'pac': {'x': 0, 'y': 0}}                          | Pac-Man starts at (0, 0), on a wall
      {'pac': {'x': 13, 'y': 12}}                        | on a door
      {'pac': {'x': 12, 'y': 14}}                        | inside the ghost house
      {'pac': {'x': 13, 'y': 11}}                        | on the same tile as Blinky
      {'pac': {'x': 1.5, 'y': 1}}                        | Pac-Man's x must be a whole number on the board, not 1.5
      {'pac': {'x': 1}}                                  | Pac-Man's y must be a whole number on the board, but it is missing
      {'pac': {'facing': 'north'}}                       | must be up, left, down or right
      {'ghosts': {'name': 'inky'}}                       | must be a list
      {'ghosts': [{'name': 'sue'}]}                      | must be blinky, pinky, inky or clyde
      {'ghosts': [{'name': 'inky'}, {'name': 'inky'}]}   | Inky is in the list of ghosts twice
      {'ghosts': [{'name': 'inky', 'x': 14, 'y': 12}]}   | Inky starts at (14, 12), on a door
      {'ghosts': [{'name': 'inky', 'release': -1}]}      | Inky's release must be a time from 0 to 86400 seconds
      {'schedule': [7, 0.1]}                             | a multiple of 0.25 seconds, not 0.1
      {'minSeconds': 1e9}                                | from 0 to 5000 seconds
      {'seed': 0.5}                                      | seed must be a whole number
      {'lives': 3}                                       | The Classroom rules have no lives setting
      {'rules': 'arcade', 'lives': 4}                    | must be 1, 2, 3 or 5, not 4
      {'rules': 'arcade', 'level': 0}                    | a whole number from 1 to 9999
      {'rules': 'arcade', 'levels': '2'}                 | a whole number from 1 to 9999, not "2"
      {'rules': 'arcade', 'killScreen': 'no'}            | must be true or false
      """)
    void aBadWorldIsRefusedWithItsCause(String json, String cause) {
        assertThatThrownBy(() -> Fixtures.world(json))
                .isInstanceOf(WorldException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aMazeMayBe64TilesEachWayAndNoMore() {
        Function<List<String>, World> read =
                rows -> WorldReader.read(Map.of("maze", rows, "pac", Map.of("x", 63, "y", 63)));
        Game game = new Game(read.apply(Collections.nCopies(64, ".".repeat(64))));
        assertThat(game.maze().steps(game.pac(), new Tile(31, 31))).isEqualTo(64);
        assertThat(Play.on(game, "RD").pac()).isEqualTo(new Tile(0, 0));
        assertThatThrownBy(() -> read.apply(Collections.nCopies(65, "."))).hasMessageContaining("most is 64");
        assertThatThrownBy(() -> read.apply(List.of(".".repeat(65)))).hasMessageContaining("most is 64");
    }
}
