package fourghosts.engine.solver;

import fourghosts.engine.GhostState;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.rules.Points;
import fourghosts.engine.world.World;

/** The most that a game still has to offer. Every figure errs on the generous side. */
final class Supplies {
    static final int PLENTY = Integer.MAX_VALUE / 2;

    private static final int DEAREST_FRUIT = 5000;

    private Supplies() {}

    /** The boards that can still be cleared, this one included. */
    static int boards(Game game) {
        World world = game.world();
        if (game.isOver() || game.killScreen() != null || game.foodLeft() == 0) {
            return 0;
        } else if (!world.rules().isCabinet()) {
            return 1;
        }
        return world.levels() == World.NO_END ? PLENTY : world.level() + world.levels() - game.level();
    }

    /** Whether food can come back, with a new level or on the kill screen. */
    static boolean refills(Game game) {
        return boards(game) > 1 || game.killScreen() != null;
    }

    static int of(Edible what, Game game, Terrain terrain) {
        if (refills(game)) {
            return PLENTY;
        }
        int energizers = terrain.energizersLeft(game);
        return switch (what) {
            case DOT -> game.foodLeft() - energizers;
            case ENERGIZER -> energizers;
            case GHOST -> ghostsOnThisBoard(game, terrain);
            case FRUIT -> fruit(game);
        };
    }

    static int points(Game game, Terrain terrain) {
        return refills(game)
                ? PLENTY
                : foodPoints(game, terrain) + ghostPoints(game, terrain) + fruit(game) * DEAREST_FRUIT;
    }

    static int foodPoints(Game game, Terrain terrain) {
        return game.foodLeft() * Points.DOT + terrain.energizersLeft(game) * (Points.ENERGIZER - Points.DOT);
    }

    static int ghostsOnThisBoard(Game game, Terrain terrain) {
        return frightsLeft(game, terrain) * game.ghostCount() + edibleNow(game);
    }

    static int ghostPoints(Game game, Terrain terrain) {
        return frightsLeft(game, terrain) * prizes(game.ghostCount())
                + (prizes(edibleNow(game)) << game.ghostsEatenInFright());
    }

    private static int frightsLeft(Game game, Terrain terrain) {
        boolean frightens = game.world().rules().level(game.level()).frightSeconds() > 0;
        return frightens ? terrain.energizersLeft(game) : 0;
    }

    private static int edibleNow(Game game) {
        if (game.frightLeft() == 0) {
            return 0;
        } else if (game.world().rules().isCabinet()) {
            // A ghost that turned blue in the house may yet come out.
            return game.ghostCount() - game.ghostsEatenInFright();
        }
        int frightened = 0;
        for (int ghost = 0; ghost < game.ghostCount(); ghost++) {
            frightened += game.ghostState(ghost) == GhostState.FRIGHTENED ? 1 : 0;
        }
        return frightened;
    }

    private static int prizes(int ghosts) {
        return Points.FIRST_GHOST * ((1 << ghosts) - 1);
    }

    private static int fruit(Game game) {
        int fruit = game.fruitIndex() >= 0 ? 1 : 0;
        for (int due : game.world().rules().fruitDots()) {
            fruit += due > game.foodEaten() && due < game.foodEaten() + game.foodLeft() ? 1 : 0;
        }
        return fruit;
    }
}
