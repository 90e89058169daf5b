package fourghosts.engine.solver;

import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Ways;

/** How far the ghosts are from being eaten in one fright. */
public final class Bunching {
    /** A ghost in the house counts as this many steps away, and none counts as more. */
    private static final int FAR = 40;

    private Bunching() {}

    /** 0 when all the ghosts are on Pac-Man's tile; it grows as they stray from him or each other. */
    public static int spread(Game game) {
        int spread = 0;
        for (int ghost = 0; ghost < game.ghostCount(); ghost++) {
            int tile = game.ghostIndex(ghost);
            spread += 2 * steps(game, tile, game.pacIndex());
            for (int other = 0; other < ghost; other++) {
                spread += steps(game, tile, game.ghostIndex(other));
            }
        }
        return spread;
    }

    /** The walk between two tiles, where all long walks are alike. */
    public static int steps(Game game, int from, int to) {
        int steps = game.maze().waysTo(to).steps(from);
        return steps == Ways.UNREACHABLE ? FAR : Math.min(steps, FAR);
    }
}
