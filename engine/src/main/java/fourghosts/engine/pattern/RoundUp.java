package fourghosts.engine.pattern;

import fourghosts.engine.GhostState;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement.Eat;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.solver.Bunching;
import fourghosts.engine.solver.search.Node;

/**
 * Eats one energizer and all four ghosts. A fright of one second lasts nine steps, so until the
 * energizer is eaten this rewards ghosts that are bunched together and close to Pac-Man.
 */
final class RoundUp extends Errand {
    private static final int GHOSTS = 4;

    /** The goal whose progress the nodes of a round-up must carry. */
    static final Goal GOAL = Goal.of(new Eat(Edible.ENERGIZER, 1), new Eat(Edible.GHOST, GHOSTS));

    private static final int ENERGIZER_PART = 0;
    private static final int GHOST_PART = 1;

    /** Pac-Man and a frightened ghost that run at each other close no more tiles than this. */
    private static final int CLOSING_PER_SECOND = 15;

    private final int[] energizers;

    RoundUp(Game game) {
        energizers = game.maze().tilesWith(Cell.ENERGIZER).stream()
                .mapToInt(Tile::index)
                .filter(game::hasFood)
                .toArray();
    }

    @Override
    public long rate(Node node) {
        Game game = node.game();
        int eaten = node.progress().count(ENERGIZER_PART);
        // A level that ends on an energizer has no fright, so a dot must be kept for last.
        boolean dotLeft = game.foodLeft() > energizers.length - eaten;
        if (game.lostLife() || eaten > 1 || !dotLeft) {
            return HOPELESS;
        }
        return eaten == 0 ? gathering(game) : chasing(game, node.progress().count(GHOST_PART));
    }

    private int gathering(Game game) {
        int toEnergizer = Integer.MAX_VALUE;
        for (int energizer : energizers) {
            toEnergizer = Math.min(toEnergizer, Bunching.steps(game, game.pacIndex(), energizer));
        }
        return Bunching.spread(game) + 2 * toEnergizer + game.foodEaten() / 2;
    }

    private static long chasing(Game game, int ghostsEaten) {
        if (ghostsEaten == GHOSTS) {
            return ARRIVED;
        }
        int reach = 1 + game.frightLeft() * CLOSING_PER_SECOND / Time.SECOND;
        int edible = 0;
        int rating = game.foodEaten() / 2;
        for (int ghost = 0; ghost < GHOSTS; ghost++) {
            int steps = Bunching.steps(game, game.ghostIndex(ghost), game.pacIndex());
            if (game.ghostState(ghost) == GhostState.FRIGHTENED && steps <= reach) {
                edible++;
                rating += 4 * steps;
            }
        }
        return ghostsEaten + edible == GHOSTS ? rating : HOPELESS;
    }
}
