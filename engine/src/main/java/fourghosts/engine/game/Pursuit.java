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
        while (ghost.progress >= tileProgress) {
            ghost.progress -= tileProgress;
            int onto = ghost.next == GhostBody.NO_STEP ? ghost.tile : game.stage.maze.neighbour(ghost.tile, ghost.next);
            if (listener != null) {
                listener.stepping(ghost.start.name(), Tile.at(onto));
            }
            step(game, ghost, onto);
            if (ghost.tile == game.pac && Meetings.meet(game, ghost)) {
                return true;
            }
            if (ghost.progress >= tileProgress) {
                ghost.next = Steering.decide(game, ghost);
            }
        }
        return false;
    }

    /** Per cent of full speed, by the tile on which the ghost begins the tick. */
    static int speed(State game, GhostBody ghost) {
        Stage stage = game.stage;
        if (ghost.state == EATEN) {
            return EYES_SPEED;
        }
        if (stage.zones[ghost.tile] == Stage.SLOW) {
            return stage.speeds.tunnel();
        }
        if (ghost.state == FRIGHTENED) {
            return stage.speeds.frightened();
        }
        if (ghost.state == ROAMING && Aims.isElroy(game, ghost)) {
            boolean fast = game.foodLeft <= stage.table.elroyDots() / 2;
            return fast ? stage.speeds.fastElroy() : stage.speeds.elroy();
        }
        return stage.speeds.ghost();
    }

    private static void step(State game, GhostBody ghost, int onto) {
        ghost.tile = onto;
        if (ghost.next != GhostBody.NO_STEP) {
            ghost.heading = ghost.next;
        }
        ghost.owesReversal = false;
        if ((ghost.state == LEAVING || ghost.state == EATEN)
                && ghost.tile == Steering.errand(game, ghost).goal()) {
            arrive(game.stage, ghost);
        }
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
