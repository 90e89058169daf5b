package fourghosts.engine.world;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import java.util.List;

/**
 * Where a ghost starts each life.
 *
 * @param release seconds until a ghost that starts in the house leaves; under Arcade and Sequel
 *     rules 0 leaves that to the dot counters
 */
public record GhostStart(GhostName name, Tile tile, Direction heading, double release) {
    /** Heading left, and free to go at once. */
    public static GhostStart at(GhostName name, Tile tile) {
        return new GhostStart(name, tile, Direction.LEFT, 0);
    }

    /** The usual four: Blinky outside, and the others let out of the house two seconds apart. */
    public static List<GhostStart> housed(Tile blinky, Tile pinky, Tile inky, Tile clyde) {
        return List.of(
                at(GhostName.BLINKY, blinky),
                new GhostStart(GhostName.PINKY, pinky, Direction.DOWN, 0),
                new GhostStart(GhostName.INKY, inky, Direction.UP, 2),
                new GhostStart(GhostName.CLYDE, clyde, Direction.UP, 4));
    }
}
