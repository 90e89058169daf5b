package fourghosts.engine.world;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;

/** Where Pac-Man starts each life. */
public record PacStart(Tile tile, Direction facing) {}
