package fourghosts.engine.solver;

import static fourghosts.engine.Fixtures.world;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement.Reach;
import fourghosts.engine.goal.Requirement.Within;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import java.util.Collections;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HindsightTest {
    /** The only turning off the top corridor is at x = 3, and it leads to a ring to run round. */
    private static final String TURNING = """
      'maze': ['############',
               '#          #',
               '### ########',
               '###     ####',
               '### ### ####',
               '###     ####',
               '############'], 'pac': {'x': 1, 'y': 1}, 'schedule': [0]""";

    private static final String BLINKY = ", 'ghosts': [{'name': 'blinky', 'x': 10, 'y': 1}]";

    private static Hindsight after(String settings, Move move, int ticks) {
        var replay = new Replay(world("{" + settings + "}"), Recording.of(Collections.nCopies(ticks, move)));
        return new Hindsight(replay, Set.copyOf(Move.ALL), 1_000_000);
    }

    @Test
    void findsTheLastFrameFromWhichPacManCouldStillTurnBack() {
        WayOut way = after(TURNING + BLINKY, Move.RIGHT, 9)
                .lastEscape(Integer.MAX_VALUE)
                .orElseThrow();
        assertThat(way.tick()).isEqualTo(4);
        assertThat(way.moves()).startsWith(Move.LEFT, Move.LEFT, Move.DOWN);
    }

    @Test
    void findsNoEscapeFromADeadEnd() {
        String deadEnd =
                "'maze': ['######', '#    #', '######'], 'pac': {'x': 1, 'y': 1}, 'ghosts': [{'name': 'blinky', 'x': 4, 'y': 1}]";
        assertThat(after(deadEnd, Move.STAY, 9).lastEscape(Integer.MAX_VALUE)).isEmpty();
    }

    @Test
    void findsWhereARouteBecameTooLong() {
        Goal goal = Goal.of(new Reach(new Tile(3, 3)), new Within(5));
        WayOut way = after(TURNING, Move.RIGHT, 9)
                .lastChance(goal, Integer.MAX_VALUE)
                .orElseThrow();
        assertThat(way).isEqualTo(new WayOut(2, Collections.nCopies(2, Move.DOWN)));
    }

    @Test
    void looksOnlyAtTheLifeThatWasLostLast() {
        var replay = new Replay(
                world("{'rules': 'arcade', 'lives': 2}"), Recording.of(Collections.nCopies(2000, Move.STAY)));
        int caught = replay.end().tick();
        WayOut way = new Hindsight(replay, Set.copyOf(Move.ALL), 1_000_000)
                .lastEscape(Integer.MAX_VALUE)
                .orElseThrow();
        assertThat(way.tick()).isBetween(caught - 10, caught - 1);
    }
}
