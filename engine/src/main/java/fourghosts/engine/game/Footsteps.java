package fourghosts.engine.game;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;

/** Hears each step that a ghost takes. A fast ghost takes more than one between two frames. */
@FunctionalInterface
public interface Footsteps {
    /** Called just before the step, while the ghost is still on the tile that it leaves. */
    void stepping(GhostName ghost, Tile onto);
}
