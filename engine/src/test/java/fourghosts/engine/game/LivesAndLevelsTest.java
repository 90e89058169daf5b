package fourghosts.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Fixtures;
import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.Outcome;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.Tile;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LivesAndLevelsTest {
    private final Scene scene = Scene.of("""
          #########
          #.@.   B#
          #########
          """).arcade();

    private static Game ghostless(String rules, int level) {
        return new Game(WorldReader.read(Map.of("rules", rules, "level", level, "ghosts", List.of())));
    }

    @Test
    void aDeathPutsEveryoneBackButNotTheFood() {
        Game game = Play.stayUntil(scene.after("R"), Game::lostLife);
        assertThat(game.events()).containsExactly(new Event(EventType.DEATH, GhostName.BLINKY, 3, 1, null));
        assertThat(game.lives()).isEqualTo(2);
        assertThat(game.pac()).isEqualTo(new Tile(2, 1));
        assertThat(game.ghost(GhostName.BLINKY).tile()).isEqualTo(new Tile(7, 1));
        assertThat(game.food()).containsExactly(new Tile(1, 1));
        assertThat(game.hasNewBoard()).isFalse();
    }

    @Test
    void theLastDeathEndsTheGame() {
        Game game = Play.stayUntil(scene.with("lives", 2).start(), Game::isOver);
        assertThat(game.outcome()).isEqualTo(Outcome.CAUGHT);
        assertThat(game.lives()).isZero();
    }

    @Test
    void aClearedBoardIsRefilledUntilTheLevelsAreDone() {
        Game game = scene.with("level", 7).with("levels", 2).after("RLL");
        assertThat(game.level()).isEqualTo(8);
        assertThat(game.hasNewBoard()).isTrue();
        assertThat(game.food()).hasSize(2);
        assertThat(Play.on(game, "RLL").outcome()).isEqualTo(Outcome.CLEARED);
        assertThat(game.level()).isEqualTo(8);
    }

    @Test
    void tenThousandPointsEarnTheOnlyExtraLife() {
        Game game = Play.eatUntil(ghostless("arcade", 1), it -> it.score() >= 10_000);
        assertThat(game.happened(EventType.EXTRA_LIFE)).isTrue();
        assertThat(Play.eatUntil(game, it -> it.score() > 21_000).lives()).isEqualTo(4);
    }

    @Test
    void fruitComesAtSeventyAndAHundredAndSeventyDotsForNineAndAHalfSeconds() {
        Game game = Play.eatUntil(ghostless("arcade", 1), it -> it.fruit() != null);
        double start = game.time();
        assertThat(game.foodEaten()).isEqualTo(70);
        assertThat(Frame.of(game, Set.of()).fruit()).isEqualTo(new Frame.FruitView("cherries", 13, 17, 100));
        assertThat(Play.stayUntil(game, it -> it.fruit() == null).time() - start)
                .isBetween(9.5, 9.7);
        assertThat(Play.eatUntil(game, it -> it.fruit() != null).foodEaten()).isEqualTo(170);
    }

    @ParameterizedTest
    @CsvSource({"1, 100", "2, 300", "4, 500", "5, 700", "8, 1000", "9, 2000", "12, 3000", "13, 5000", "255, 5000"})
    void fruitIsWorthItsLevelsPoints(int level, int points) {
        Game game = Play.eatUntil(ghostless("arcade", level), it -> it.fruit() != null);
        assertThat(Play.walkTo(game, new Tile(13, 17)).events())
                .contains(new Event(EventType.FRUIT_EATEN, null, 13, 17, points));
        assertThat(game.fruit()).isNull();
    }

    @Test
    void theClassroomHasNoFruit() {
        Game game = new Game(World.classic().with("ghosts", List.of()));
        assertThat(Play.eatUntil(game, it -> it.isOver() || it.fruit() != null).score())
                .isEqualTo(2600);
    }

    @Test
    void chanceRestartsWithEachLife() {
        Scene field = Scene.of("""
        #######
        #@o#  #
        #. #  #
        #    P#
        #######
        """).arcade();
        Game game = Play.stayUntil(field.start(), Game::lostLife);
        Game fresh = field.start();
        for (Move move : Play.moves("R...............")) {
            game.step(move);
            fresh.step(move);
            assertThat(Frame.of(game, Set.of()).ghosts())
                    .isEqualTo(Frame.of(fresh, Set.of()).ghosts());
        }
    }

    @Test
    void theSameMovesPlayTheSameOnLevels21To255() {
        Game early = new Game(Fixtures.world("{'rules': 'arcade', 'level': 21}"));
        Game late = new Game(Fixtures.world("{'rules': 'arcade', 'level': 255}"));
        while (!early.isOver()) {
            Move move = Play.towardsFood(early);
            early.step(move);
            late.step(move);
            assertThat(Frame.of(late, Set.of()))
                    .usingRecursiveComparison()
                    .ignoringFields("level")
                    .isEqualTo(Frame.of(early, Set.of()));
        }
    }
}
