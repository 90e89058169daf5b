package fourghosts.engine.pattern;

import fourghosts.engine.game.Game;
import fourghosts.engine.solver.Bunching;
import fourghosts.engine.solver.search.Node;

/** Loses a life soon, which on the kill screen brings the stray dots back. */
final class Sacrifice extends Errand {
    @Override
    public long rate(Node node) {
        Game game = node.game();
        int nearest = Integer.MAX_VALUE;
        for (int ghost = 0; ghost < game.ghostCount(); ghost++) {
            nearest = Math.min(nearest, Bunching.steps(game, game.ghostIndex(ghost), game.pacIndex()));
        }
        return game.lostLife() ? ARRIVED : nearest;
    }
}
