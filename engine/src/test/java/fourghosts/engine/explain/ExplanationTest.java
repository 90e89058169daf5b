package fourghosts.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Play;
import fourghosts.engine.Scene;
import fourghosts.engine.explain.Candidate.Status;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationTest {
    private static Explanation first(Scene scene, String moves) {
        Replay replay = new Replay(scene.world(), Recording.of(Play.moves(moves)));
        return replay.explain(moves.length(), 1).get(0).get(0);
    }

    @Test
    void pinkysTurnIsWorkedOutWithThisFramesNumbers() {
        Explanation why =
                first(Scene.of("""
        #######
        # P   #
        ## ## #
        #@    #
        #######
        """).chasing().facing(Direction.RIGHT).heading(GhostName.PINKY, Direction.RIGHT), "");
        assertThat(why.aimWorking()).containsExactly("(1, 3) + 4 × (1, 0) = (5, 3)");
        assertThat(why.shapes()).containsExactly(new Shape("arrow", List.of(1, 3), List.of(5, 3), null, "4d"));
        assertThat(why.candidates())
                .extracting(Candidate::status, Candidate::working)
                .containsExactly(
                        tuple(Status.WALL, null),
                        tuple(Status.BACK, null),
                        tuple(Status.FARTHER, "3² + 1² = 10"),
                        tuple(Status.CHOSEN, "2² + 2² = 8"));
        assertThat(why.decision()).isEqualTo("Pinky goes right: that tile's squared distance, 8, beats 10 for down.");
        assertThat(why.path()).startsWith(List.of(3, 1), List.of(4, 1), List.of(5, 1), List.of(5, 2));
    }

    @Test
    void aTieIsNamedWithTheOrderThatBreaksIt() {
        Explanation why = first(Scene.of("""
        ####
        #@ #
        # B#
        ####
        """).chasing(), "");
        assertThat(why.decision())
                .isEqualTo("Blinky goes up: it ties with left at 1, and ties go in the order up, left, down, right.");
    }

    @Test
    void theNoUpTileAndTheOverflowAreNamed() {
        Explanation why = first(Scene.classic(9, 8, """
        @...##
        ### ##
        ### ##
        .  P .
        """).facing(Direction.UP), "");
        assertThat(why.candidates().get(0).status()).isEqualTo(Status.NO_UP);
        assertThat(why.aimWorking())
                .containsExactly("Facing up, an overflow makes d = (-1, -1)", "(9, 8) + 4 × (-1, -1) = (5, 4)");
    }

    @Test
    void aReversalIsNotPutDownToDistance() {
        Explanation why = first(Scene.of("""
        ########
        #@#   C#
        ########
        """).with("schedule", List.of(0.25)), ".");
        assertThat(why.decision()).isEqualTo("Clyde goes right: a change of mode makes him turn back.");
        assertThat(why.candidates()).allMatch(candidate -> candidate.distance() == null);
        assertThat(why.aimWorking())
                .containsExactly("distance² = 4² + 0² = 16", "16 < 64, so he aims at his corner (1, 2)");
    }
}
