package fourghosts.engine.game;

import static fourghosts.engine.game.GhostBody.LEAVING;
import static fourghosts.engine.game.GhostBody.WAITING;

import fourghosts.engine.Time;

/** Lets ghosts out of the house: at their release time, or by a cabinet's dot counters. */
final class Releases {
    /** Dots to count, by ghost index, on level 1, on level 2 and from level 3. */
    private static final int[][] OWN_LIMITS = {{0, 0, 30, 60}, {0, 0, 0, 50}, {0, 0, 0, 0}};

    private static final int[] SHARED_LIMITS = {0, 7, 17, 32};

    private Releases() {}

    static void advance(State game, int duration) {
        if (game.stage.cabinet) {
            boolean ate = Eating.ate(game);
            game.houseDots += ate ? 1 : 0;
            game.timeWithoutDot = ate ? 0 : game.timeWithoutDot + duration;
        }
        releaseThoseDue(game);
    }

    static void releaseThoseDue(State game) {
        boolean firstInside = true;
        for (GhostBody ghost : game.ghosts) {
            if (ghost.state != WAITING) {
                continue;
            }
            if (goesByClock(game, ghost)) {
                if (game.clock - game.roundStartClock >= game.stage.releases[ghost.index]) {
                    release(game, ghost);
                }
            } else if (firstInside) {
                firstInside = releaseByCounters(game, ghost);
            }
        }
    }

    static boolean goesByClock(State game, GhostBody ghost) {
        return !game.stage.cabinet || game.stage.releases[ghost.index] > 0;
    }

    /** The count of dots at which this ghost leaves, once it is the first inside. */
    static int dotLimit(State game, GhostBody ghost) {
        int[] own = OWN_LIMITS[Math.min(game.stage.level, OWN_LIMITS.length) - 1];
        return (game.diedOnLevel ? SHARED_LIMITS : own)[ghost.index];
    }

    private static boolean releaseByCounters(State game, GhostBody ghost) {
        int patience = (game.stage.level >= 5 ? 3 : 4) * Time.SECOND;
        if (game.houseDots < dotLimit(game, ghost)) {
            if (game.timeWithoutDot < patience) {
                return false;
            }
            game.timeWithoutDot -= patience;
        }
        if (!game.diedOnLevel) {
            game.houseDots = 0; // The next ghost counts for itself; a shared counter runs on.
        }
        release(game, ghost);
        return true;
    }

    private static void release(State game, GhostBody ghost) {
        ghost.state = LEAVING;
        game.waiting &= ~(1 << ghost.index);
        game.events |= Happenings.release(ghost.index);
    }
}
