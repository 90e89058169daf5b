package fourghosts.engine.game;

import static fourghosts.engine.game.GhostBody.FRIGHTENED;
import static fourghosts.engine.game.GhostBody.LEAVING;
import static fourghosts.engine.game.GhostBody.NO_STEP;
import static fourghosts.engine.game.GhostBody.ROAMING;
import static fourghosts.engine.game.GhostBody.WAITING;

import fourghosts.engine.Tile;
import fourghosts.engine.maze.House;
import fourghosts.engine.maze.Ways;

/** Chooses each ghost's next step. Sets of directions are bit masks, with up as the lowest bit. */
final class Steering {
    private Steering() {}

    static void decideAll(State game) {
        for (GhostBody ghost : game.ghosts) {
            ghost.next = decide(game, ghost);
        }
    }

    static int decide(State game, GhostBody ghost) {
        if (ghost.state != ROAMING && ghost.state != FRIGHTENED) {
            return ghost.state == WAITING ? NO_STEP : errand(game, ghost).firstStep(ghost.tile);
        }
        int candidates = waysOn(game, ghost);
        if ((ghost.owesReversal || candidates == 0) && canReverse(game, ghost)) {
            return ghost.heading ^ 2;
        }
        if ((candidates & (candidates - 1)) == 0) {
            return candidates == 0 ? NO_STEP : Integer.numberOfTrailingZeros(candidates);
        }
        return ghost.state == ROAMING
                ? nearest(ghost.tile, candidates, Aims.target(game, ghost))
                : byChance(candidates, Chance.draw(game, ghost.index));
    }

    /** The open ways of a roaming or frightened ghost, other than back. */
    static int waysOn(State game, GhostBody ghost) {
        int ways = game.stage.terrain[ghost.tile] & Stage.EXITS & ~(1 << (ghost.heading ^ 2));
        return isBarredFromUp(game, ghost) ? ways & ~1 : ways;
    }

    static boolean isBarredFromUp(State game, GhostBody ghost) {
        return (game.stage.terrain[ghost.tile] & Stage.NO_UP) != 0 && ghost.state == ROAMING;
    }

    /** The ways to where a leaving or eaten ghost is going. */
    static Ways errand(State game, GhostBody ghost) {
        House house = game.stage.house;
        if (house == null) {
            return game.stage.maze.waysTo(ghost.start.tile().index());
        }
        return ghost.state == LEAVING ? house.toExit() : house.toHome();
    }

    private static boolean canReverse(State game, GhostBody ghost) {
        return (game.stage.terrain[ghost.tile] >> (ghost.heading ^ 2) & 1) != 0;
    }

    static void oweReversal(State game, GhostBody ghost) {
        if (canReverse(game, ghost) && !ghost.owesReversal) {
            game.events |= Happenings.reversal(ghost.index);
        }
        ghost.owesReversal = true;
    }

    /**
     * A step d changes the squared distance by 1 - 2 d·(target - tile), so the nearest candidate is
     * the one that points furthest along the way to the target. No square is needed.
     */
    private static int nearest(int tile, int candidates, long target) {
        int dx = Aims.x(target) - Tile.xOf(tile);
        int dy = Aims.y(target) - Tile.yOf(tile);
        int up = merit(candidates, 0, -dy);
        int left = merit(candidates, 1, -dx);
        int down = merit(candidates, 2, dy);
        int right = merit(candidates, 3, dx);
        return 3 - (Math.max(Math.max(up, left), Math.max(down, right)) & 3);
    }

    /** The low two bits break a tie in favour of the earlier direction, and name the winner. */
    private static int merit(int candidates, int direction, int gain) {
        int barred = (~candidates >> direction & 1) << 28;
        return (gain << 2) + 3 - direction - barred;
    }

    private static int byChance(int candidates, int draw) {
        int left = candidates;
        for (int skip = Integer.remainderUnsigned(draw, Integer.bitCount(left)); skip > 0; skip--) {
            left &= left - 1;
        }
        return Integer.numberOfTrailingZeros(left);
    }
}
