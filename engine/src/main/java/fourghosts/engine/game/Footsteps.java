package fourghosts.engine.game;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;

/** Hears each step that a ghost takes. A fast ghost takes more than one between two frames. */
@FunctionalInterface
public interface Footsteps {
  void stepped(GhostName ghost, Tile onto);
}
