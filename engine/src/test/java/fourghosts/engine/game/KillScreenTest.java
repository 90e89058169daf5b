package fourghosts.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Fixtures;
import fourghosts.engine.Play;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.KillScreen;
import fourghosts.engine.replay.Board;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KillScreenTest {
    private static final List<Tile> STRAYS = List.of(
            new Tile(20, 0),
            new Tile(20, 1),
            new Tile(24, 2),
            new Tile(20, 3),
            new Tile(24, 15),
            new Tile(25, 18),
            new Tile(22, 20),
            new Tile(17, 22),
            new Tile(21, 29));

    private final World world = Fixtures.world("{'rules': 'arcade', 'level': 256}");

    @Test
    void theFruitCounterWrapsOnLevel256Alone() {
        assertThat(IntStream.rangeClosed(1, 300).filter(KillScreen::strikes)).containsExactly(256);
        assertThat(KillScreen.fruitDrawn(3)).isEqualTo(3);
        assertThat(KillScreen.fruitDrawn(255)).isEqualTo(7);
        assertThat(KillScreen.fruitDrawn(256)).isEqualTo(256);
    }

    @Test
    void theLeftKeeps112DotsAndTwoEnergizersAndTheRubbishHasNineStrays() {
        Board board = Board.of(new Game(world));
        assertThat(board.food().energizers()).hasSize(2);
        assertThat(board.food().dots())
                .hasSize(112 + 9)
                .containsAll(STRAYS.stream().map(Tile::toList).toList());
        assertThat(board.garbled()).hasSize(15 * 31 + 17);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "sequel", "garden", "loop"})
    void eatingEverythingDoesNotEndIt(String maze) {
        Game game =
                new Game(WorldReader.read(Map.of("rules", "arcade", "level", 256, "maze", maze, "ghosts", List.of())));
        Play.eatUntil(game, it -> it.food().isEmpty());
        assertThat(game.level()).isEqualTo(256);
        assertThat(game.foodLeft()).isPositive();
    }

    @Test
    void theStraysComeBackAfterADeath() {
        Game game = new Game(Fixtures.world("{'rules': 'arcade', 'level': 256, 'pac': {'x': 21, 'y': 1}}"));
        assertThat(Play.on(game, "LU").score()).isEqualTo(20);
        assertThat(Play.stayUntil(game, Game::lostLife).food()).containsAll(STRAYS);
        assertThat(game.hasNewBoard()).isTrue();
        assertThat(game.foodEaten()).isEqualTo(2);
    }

    @Test
    void level255LeadsToItUnlessTheBugIsFixed() {
        World before = world.with("level", 255).with("ghosts", List.of());
        assertThat(Play.eatUntil(new Game(before), it -> it.level() == 256).food())
                .hasSize(123);
        Game fixed = new Game(before.with("killScreen", false));
        assertThat(Play.eatUntil(fixed, it -> it.level() == 257).food()).hasSize(244);
    }
}
