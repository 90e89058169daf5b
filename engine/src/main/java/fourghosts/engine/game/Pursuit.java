package fourghosts.engine.game;

import static fourghosts.engine.game.GhostBody.EATEN;
import static fourghosts.engine.game.GhostBody.FRIGHTENED;
import static fourghosts.engine.game.GhostBody.LEAVING;
import static fourghosts.engine.game.GhostBody.ROAMING;
import static fourghosts.engine.game.GhostBody.WAITING;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import org.jspecify.annotations.Nullable;

/** Moves the ghosts through one tick, each at its own speed. */
final class Pursuit {
    private static final int EYES_SPEED = 200;

    private Pursuit() {}

    /** Returns whether a ghost caught Pac-Man, which stops those after it. */
    static boolean moveAll(State game, int duration, @Nullable Footsteps listener) {
        boolean anyStartled = (game.events & (EventType.ENERGIZER.bit() | EventType.GHOST_EATEN.bit())) != 0;
        for (GhostBody ghost : game.ghosts) {
            if (anyStartled && isStartled(game, ghost)) {
                ghost.progress = 0;
            } else if (ghost.state != WAITING && move(game, ghost, duration, listener)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isStartled(State game, GhostBody ghost) {
        return Happenings.eatenAs(game.events, ghost.index) > 0
                || (ghost.state == FRIGHTENED && Eating.startedFright(game));
    }

    private static boolean move(State game, GhostBody ghost, int duration, @Nullable Footsteps listener) {
        int tileProgress = game.stage.tileProgress;
        ghost.progress += speed(game, ghost) * duration;
        if (ghost.progress < tileProgress) {
            return false;
        }
        boolean caught = step(game, ghost, listener);
        while (!caught && ghost.progress >= tileProgress) {
            ghost.next = Steering.decide(game, ghost);
            caught = step(game, ghost, listener);
        }
        return caught;
    }

    /** Per cent of full speed, by the tile on which the ghost begins the tick. */
    static int speed(State game, GhostBody ghost) {
        Stage stage = game.stage;
        if (ghost.state == EATEN) {
            return EYES_SPEED;
        }
        if (stage.cabinet && (stage.terrain[ghost.tile] & Stage.SLOW) != 0) {
            return stage.speeds.tunnel();
        }
        if (ghost.state == FRIGHTENED) {
            return stage.speeds.frightened();
        }
        if (Aims.isElroy(game, ghost) && ghost.state == ROAMING) {
            boolean fast = game.foodLeft <= stage.elroyDots / 2;
            return fast ? stage.speeds.fastElroy() : stage.speeds.elroy();
        }
        return stage.ghostSpeed;
    }

    private static boolean step(State game, GhostBody ghost, @Nullable Footsteps listener) {
        boolean moves = ghost.next != GhostBody.NO_STEP;
        int onto = moves ? game.stage.maze.neighbour(ghost.tile, ghost.next) : ghost.tile;
        if (listener != null) {
            listener.stepping(ghost.start.name(), Tile.at(onto));
        }
        ghost.tile = onto;
        ghost.heading = moves ? ghost.next : ghost.heading;
        ghost.progress -= game.stage.tileProgress;
        ghost.owesReversal = false;
        if (ghost.state != ROAMING
                && ghost.state != FRIGHTENED
                && onto == Steering.errand(game, ghost).goal()) {
            arrive(game.stage, ghost);
        }
        return onto == game.pac && Meetings.meet(game, ghost);
    }

    private static void arrive(Stage stage, GhostBody ghost) {
        ghost.progress = 0;
        if (ghost.state == EATEN) {
            ghost.state = stage.house == null ? ROAMING : LEAVING;
            return;
        }
        ghost.state = ghost.blue ? FRIGHTENED : ROAMING;
        ghost.blue = false;
        if (stage.cabinet) {
            ghost.heading = Direction.LEFT.index();
        }
    }
}
