package fourghosts.engine.game;

import static fourghosts.engine.game.GhostBody.EATEN;
import static fourghosts.engine.game.GhostBody.FRIGHTENED;
import static fourghosts.engine.game.GhostBody.ROAMING;

import fourghosts.engine.maze.Cell;
import fourghosts.engine.rules.Points;

/** What Pac-Man finds on his tile. */
final class Eating {
    private Eating() {}

    /** Returns the time that eating adds to the tick. */
    static int eat(State game) {
        if (game.fruitRoute != State.NO_FRUIT) {
            Bonus.eatIfHere(game);
        }
        Stage stage = game.stage;
        int number = stage.larder.numberAt(game.pac);
        if (!game.hasFood(number)) {
            return 0;
        }
        game.food[number >> 6] &= ~(1L << number);
        game.foodLeft--;
        if (stage.maze.cell(game.pac) == Cell.DOT) {
            game.score += Points.DOT;
            game.events |= EventType.DOT.bit();
            return stage.rules.dotDelay();
        }
        game.score += Points.ENERGIZER;
        game.events |= EventType.ENERGIZER.bit();
        if (game.foodLeft > 0 && stage.frightTime > 0) {
            frighten(game);
        }
        return stage.rules.energizerDelay();
    }

    /** Whether this tick ate a dot or an energizer. */
    static boolean ate(State game) {
        return (game.events & (EventType.DOT.bit() | EventType.ENERGIZER.bit())) != 0;
    }

    /** Whether a fright began in this tick, which startles its ghosts and holds both clocks. */
    static boolean startedFright(State game) {
        return Happenings.has(game.events, EventType.ENERGIZER) && game.frightLeft > 0;
    }

    private static void frighten(State game) {
        game.frightLeft = game.stage.frightTime;
        game.ghostsEatenInFright = 0;
        for (GhostBody ghost : game.ghosts) {
            if (ghost.state == ROAMING || ghost.state == FRIGHTENED) {
                ghost.state = FRIGHTENED;
                Steering.oweReversal(game, ghost);
            } else if (ghost.state != EATEN) {
                ghost.blue = game.stage.cabinet;
            }
        }
    }
}
