package fourghosts.engine.solver.search;

import fourghosts.engine.Move;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves that led to a node, newest first. Nodes share their common past, and a line that the
 * search abandons is left to the garbage collector.
 */
final class Trail {
    static final Trail EMPTY = new Trail(null, Move.STAY, 0);

    private final @Nullable Trail before;
    private final Move move;
    private final int commands;

    private Trail(@Nullable Trail before, Move move, int commands) {
        this.before = before;
        this.move = move;
        this.commands = commands;
    }

    Trail then(Move next) {
        return new Trail(this, next, commandsWith(next));
    }

    /** How many commands a script needs for these moves and one more. */
    int commandsWith(Move next) {
        return before != null && next == move ? commands : commands + 1;
    }

    List<Move> moves() {
        var moves = new ArrayDeque<Move>();
        for (Trail at = this; at.before != null; at = at.before) {
            moves.addFirst(at.move);
        }
        return List.copyOf(moves);
    }
}
