package fourghosts.engine.explain;

import fourghosts.engine.Direction;
import fourghosts.engine.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One direction that a ghost considered.
 *
 * @param tile the neighbour that way; across a tunnel it lies off the board
 * @param distance the squared distance from that tile to the target, where distance decides
 */
public record Candidate(
        Direction direction,
        List<Integer> tile,
        Status status,
        @Nullable Long distance,
        @Nullable String working) {

    public enum Status {
        CHOSEN,
        FARTHER,
        /** As near as the chosen one, but later in the order up, left, down, right. */
        TIED,
        /** Open, but passed over for a reason other than distance. */
        OPEN,
        WALL,
        BACK,
        NO_UP;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }
}
