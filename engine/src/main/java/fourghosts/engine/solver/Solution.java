package fourghosts.engine.solver;

import fourghosts.engine.Move;
import java.util.List;

/** What a search came to. */
public sealed interface Solution {

    /**
     * Moves that meet the goal. They leave out the wait for the world's {@code minSeconds}, and
     * Pac-Man stays free unless the goal cannot be met that way.
     *
     * @param shortest whether it is proved that fewer moves cannot do it
     */
    record Found(List<Move> moves, boolean shortest) implements Solution {
        public Found {
            moves = List.copyOf(moves);
        }
    }

    /** It is proved that no moves meet the goal; the reason is a sentence for a person. */
    record Impossible(String reason) implements Solution {}

    /** The budget ran out first. There may still be a solution. */
    record NoneFound() implements Solution {}
}
