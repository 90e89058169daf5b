package fourghosts.engine.game;

import fourghosts.engine.GhostState;
import fourghosts.engine.maze.Ways;
import fourghosts.engine.world.GhostStart;
import java.util.List;

/** One ghost's mutable state, in plain numbers so that it copies fast. */
final class GhostBody {
    static final int WAITING = 0;
    static final int LEAVING = 1;
    static final int ROAMING = 2;
    static final int FRIGHTENED = 3;
    static final int EATEN = 4;

    static final int BLINKY = 0;
    static final int PINKY = 1;
    static final int INKY = 2;
    static final int CLYDE = 3;

    static final int NO_STEP = Ways.NO_STEP;

    private static final List<GhostState> STATES = List.of(GhostState.values());

    final GhostStart start;
    final int index;

    int tile;
    int state;

    /** The direction of its last move. */
    int heading;

    /** The direction of its coming move, or {@link #NO_STEP}. */
    int next;

    /** Towards its next step; see {@link fourghosts.engine.rules.Rules#tileProgress}. */
    int progress;

    boolean owesReversal;

    /** Turned blue in the house, so it comes out frightened. */
    boolean blue;

    boolean hasCustomAim;
    int customX;
    int customY;

    GhostBody(GhostStart start) {
        this.start = start;
        index = start.name().index();
    }

    GhostBody(GhostBody original) {
        start = original.start;
        index = original.index;
        copyFrom(original);
    }

    GhostState publicState() {
        return STATES.get(state);
    }

    void copyFrom(GhostBody other) {
        tile = other.tile;
        state = other.state;
        heading = other.heading;
        next = other.next;
        progress = other.progress;
        owesReversal = other.owesReversal;
        blue = other.blue;
        hasCustomAim = other.hasCustomAim;
        if (hasCustomAim) {
            customX = other.customX;
            customY = other.customY;
        }
    }
}
