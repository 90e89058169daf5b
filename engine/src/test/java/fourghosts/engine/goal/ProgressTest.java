package fourghosts.engine.goal;

import static fourghosts.engine.Fixtures.world;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Requirement.Avoid;
import fourghosts.engine.goal.Requirement.Clear;
import fourghosts.engine.goal.Requirement.Eat;
import fourghosts.engine.goal.Requirement.EndOn;
import fourghosts.engine.goal.Requirement.NoBumps;
import fourghosts.engine.goal.Requirement.Reach;
import fourghosts.engine.goal.Requirement.ReachLevel;
import fourghosts.engine.goal.Requirement.Score;
import fourghosts.engine.goal.Requirement.StayFree;
import fourghosts.engine.goal.Requirement.Survive;
import fourghosts.engine.goal.Requirement.Visit;
import fourghosts.engine.goal.Requirement.Within;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static final String CORRIDOR = "'maze': ['########', '# ..o .#', '########'], 'pac': {'x': 1, 'y': 1}";
    private static final String BLINKY = ", 'ghosts': [{'name': 'blinky', 'x': 6, 'y': 1}]";

    private static Replay replay(String settings, String moves) {
        List<Move> list = moves.chars()
                .mapToObj(letter -> Move.at("ULDRS".indexOf(letter)))
                .toList();
        return new Replay(world("{" + settings + "}"), Recording.of(list));
    }

    /** How the last of the parts stands after the moves. */
    private static Standing after(String settings, String moves, Requirement... parts) {
        return Progress.of(Goal.of(parts), replay(settings, moves)).standings().get(parts.length - 1);
    }

    private static Tile column(int x) {
        return new Tile(x, 1);
    }

    @Test
    void aTileStaysReachedFromTheFirstVisit() {
        assertThat(after(CORRIDOR, "RRLRL", new Reach(column(3))).metAt()).hasValue(2);
        assertThat(after(CORRIDOR, "R", new Reach(column(3))).met()).isFalse();
        assertThat(after(CORRIDOR, "", new Reach(column(1))).metAt()).hasValue(0);
    }

    @Test
    void endingOnATileCountsFromTheLastArrival() {
        assertThat(after(CORRIDOR, "RLRSS", new EndOn(column(2))).metAt()).hasValue(3);
        assertThat(after(CORRIDOR, "RR", new EndOn(column(2))).met()).isFalse();
    }

    @Test
    void tilesInOrderCountOnlyInTheirTurn() {
        List<Tile> tiles = List.of(column(3), column(2));
        assertThat(after(CORRIDOR, "RR", new Visit(tiles, false)).metAt()).hasValue(2);
        assertThat(after(CORRIDOR, "RR", new Visit(tiles, true)).count()).isEqualTo(1);
        assertThat(after(CORRIDOR, "RRL", new Visit(tiles, true)).metAt()).hasValue(3);
    }

    @Test
    void eachKindOfFoodIsCountedByItself() {
        assertThat(after(CORRIDOR, "RRRR", new Eat(Edible.DOT, 3)).count()).isEqualTo(2);
        assertThat(after(CORRIDOR, "RRRR", new Eat(Edible.ENERGIZER, 1)).metAt())
                .hasValue(3);
        assertThat(after(CORRIDOR, "RRRR", new Score(70)).metAt()).hasValue(3);
        assertThat(after(CORRIDOR, "RRRRR", new Clear()).metAt()).hasValue(5);
    }

    @Test
    void twoGhostsOnOneTileAreTwoGhostsEaten() {
        String pair = "'maze': ['#######', '# o  .#', '#######'], 'pac': {'x': 1, 'y': 1},"
                + "'ghosts': [{'name': 'blinky', 'x': 3, 'y': 1}, {'name': 'pinky', 'x': 3, 'y': 1}]";
        assertThat(after(pair, "RR", new Eat(Edible.GHOST, 2)).metAt()).hasValue(2);
    }

    @Test
    void aRestrictionIsLostForGoodWhenItIsFirstBroken() {
        assertThat(after(CORRIDOR, "RUUR", new NoBumps()).brokenAt()).hasValue(2);
        assertThat(after(CORRIDOR, "RRLL", new Avoid(List.of(column(3)))).brokenAt())
                .hasValue(2);
        assertThat(after(CORRIDOR, "RL", new Avoid(List.of(column(3)))).met()).isTrue();
    }

    @Test
    void survivingCountsTheWaitAndIgnoresWhatComesLater() {
        String hunted = CORRIDOR + BLINKY + ", 'minSeconds': 2";
        assertThat(after(hunted, "", new Survive(1)).metAt()).hasValue(4);
        assertThat(after(hunted, "", new Survive(1.25)).brokenAt()).hasValue(5);
        assertThat(after(hunted, "", new StayFree()).brokenAt()).hasValue(5);
        assertThat(after(CORRIDOR, "S", new Survive(1)).met()).isFalse();
    }

    @Test
    void winningEarlyCountsAsSurviving() {
        assertThat(after(CORRIDOR, "RRRRR", new Survive(60)).metAt()).hasValue(5);
    }

    @Test
    void aDeadlineIsForTheAchievementsAndNotForStandingAboutAfterwards() {
        assertThat(after(CORRIDOR, "RRSSSS", new Reach(column(3)), new Within(2))
                        .metAt())
                .hasValue(2);
        assertThat(after(CORRIDOR, "SRR", new Reach(column(3)), new Within(2)).brokenAt())
                .hasValue(3);
        assertThat(after(CORRIDOR, "RRLR", new EndOn(column(3)), new Within(2)).met())
                .isFalse();
        assertThat(after(CORRIDOR, "SS", new Within(2)).met()).isTrue();
        assertThat(after(CORRIDOR, "SSS", new Within(2)).met()).isFalse();
    }

    @Test
    void theTileThatEndsALevelCountsThoughPacManIsBackAtTheStart() {
        String arcade = CORRIDOR + ", 'rules': 'arcade'";
        assertThat(after(arcade, "RRRRR", new Reach(column(6))).metAt()).hasValue(5);
        assertThat(after(arcade, "RRRRR", new ReachLevel(2)).metAt()).hasValue(5);
        assertThat(after(arcade, "RRRRRRRRRR", new Clear(2)).metAt()).hasValue(10);
    }

    @Test
    void aGoalSetInMidGameGetsNoCreditForTheTickBefore() {
        Game justAte = replay(CORRIDOR, "R").end();
        assertThat(new Progress(Goal.of(new Eat(Edible.DOT, 1)), justAte).isMet())
                .isFalse();
    }
}
