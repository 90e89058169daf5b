package fourghosts.engine.world;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;

/**
 * Where a ghost starts each life.
 *
 * @param release seconds until a ghost that starts in the house leaves; under Arcade and Sequel
 *     rules 0 leaves that to the dot counters
 */
public record GhostStart(GhostName name, Tile tile, Direction heading, double release) {}
