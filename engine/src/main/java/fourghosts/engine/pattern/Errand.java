package fourghosts.engine.pattern;

import fourghosts.engine.Direction;
import fourghosts.engine.Move;
import fourghosts.engine.solver.search.Node;
import fourghosts.engine.solver.search.Quest;

/** A stage of a level that the solver's goals cannot put into words. It waits, but never bumps. */
abstract class Errand implements Quest {
    @Override
    public boolean allows(Node node, Move move) {
        Direction direction = move.direction();
        return direction == null || node.game().canGo(direction);
    }

    @Override
    public long identity(Node node) {
        return node.game().key();
    }

    @Override
    public long niche(Node node) {
        return node.game().pacIndex() * 2L + (node.game().frightLeft() > 0 ? 1 : 0);
    }
}
