package fourghosts.engine.solver;

import fourghosts.engine.Move;
import java.util.List;

/** Moves that would have met a goal from the frame of this tick in a run. */
public record WayOut(int tick, List<Move> moves) {
    public WayOut {
        moves = List.copyOf(moves);
    }
}
