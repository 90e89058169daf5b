package fourghosts.engine.game;

import static fourghosts.engine.game.GhostBody.EATEN;
import static fourghosts.engine.game.GhostBody.FRIGHTENED;
import static fourghosts.engine.game.GhostBody.ROAMING;

/** What happens when Pac-Man and a ghost share a tile. Each method says whether he is caught. */
final class Meetings {
    private Meetings() {}

    static boolean meetAll(State game) {
        for (GhostBody ghost : game.ghosts) {
            if (ghost.tile == game.pac && meet(game, ghost)) {
                return true;
            }
        }
        return false;
    }

    static boolean meet(State game, GhostBody ghost) {
        if (ghost.state == ROAMING) {
            game.events |= Happenings.catcher(ghost.index);
            return true;
        }
        if (ghost.state == FRIGHTENED) {
            int nth = ++game.ghostsEatenInFright;
            game.score += Happenings.prize(nth);
            game.events =
                    Happenings.withoutReversal(game.events, ghost.index) | Happenings.ghostEaten(ghost.index, nth);
            ghost.state = EATEN;
            ghost.owesReversal = false;
            ghost.progress = 0;
        }
        return false;
    }
}
