package fourghosts.engine.game;

import static fourghosts.engine.game.GhostBody.FRIGHTENED;
import static fourghosts.engine.game.GhostBody.ROAMING;

import fourghosts.engine.Mode;
import fourghosts.engine.rules.Phase;

/** The end of a tick: fright, the schedule, the house and the fruit all move on. */
final class Clocks {
    private Clocks() {}

    static void advance(State game, int duration) {
        if (game.frightLeft == 0) {
            advanceSchedule(game, duration);
        } else if (!Eating.startedFright(game)) {
            advanceFright(game, duration);
        }
        if (game.waiting != 0) {
            Releases.advance(game, duration);
        }
        if (game.stage.cabinet) {
            Bonus.advance(game, duration);
        }
    }

    static void enterPhase(State game, int index) {
        Phase phase = game.stage.phases.get(index);
        game.phase = index;
        game.chasing = phase.mode() == Mode.CHASE;
        game.phaseLeft += phase.length();
    }

    private static void advanceSchedule(State game, int duration) {
        // On a level without fright, the reversal is all that an energizer does.
        boolean reverse = Happenings.has(game.events, EventType.ENERGIZER);
        game.phaseLeft -= duration;
        if (game.phaseLeft <= 0) {
            boolean wasChasing = game.chasing;
            while (game.phaseLeft <= 0) {
                enterPhase(game, game.phase + 1);
            }
            game.events |= game.chasing == wasChasing ? 0 : EventType.MODE.bit();
            reverse = true;
        }
        if (reverse) {
            for (GhostBody ghost : game.ghosts) {
                if (ghost.state == ROAMING) {
                    Steering.oweReversal(game, ghost);
                }
            }
        }
    }

    private static void advanceFright(State game, int duration) {
        game.frightLeft = Math.max(0, game.frightLeft - duration);
        if (game.frightLeft > 0) {
            return;
        }
        game.events |= EventType.FRIGHT_OVER.bit();
        game.ghostsEatenInFright = 0;
        for (GhostBody ghost : game.ghosts) {
            ghost.blue = false;
            if (ghost.state == FRIGHTENED) {
                ghost.state = ROAMING;
            }
        }
    }
}
