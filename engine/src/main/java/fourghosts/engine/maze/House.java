package fourghosts.engine.maze;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ghost house.
 *
 * @param toExit the ways to the tile above the first door, through door and house
 * @param toHome the ways to the tile below that door
 */
public record House(Ways toExit, Ways toHome) {
    public Tile exit() {
        return Tile.at(toExit.goal());
    }

    public Tile home() {
        return Tile.at(toHome.goal());
    }

    /** The maze's house, or null if it has none. Refuses a house that a ghost could not leave. */
    static @Nullable House find(Maze maze) {
        List<Tile> doors = maze.tilesWith(Cell.DOOR);
        List<Tile> rooms = maze.tilesWith(Cell.HOUSE);
        if (doors.isEmpty() && rooms.isEmpty()) {
            return null;
        }
        if (doors.isEmpty()) {
            throw new WorldException("The ghost house has no door. Put a - above one of its H tiles.", rooms.get(0));
        }
        Tile door = doors.get(0);
        Tile exit = door.step(Direction.UP);
        Tile home = door.step(Direction.DOWN);
        if (!maze.isWalkable(exit)) {
            throw new WorldException(
                    "The ghost house has no exit. The tile above its door at %s must be open floor.".formatted(door),
                    door);
        }
        if (maze.cell(home) != Cell.HOUSE) {
            throw new WorldException(
                    "The ghost house has no home tile. Put an H below its door at %s.".formatted(door), door);
        }
        Ways toHome = new Ways(maze, home.index(), true);
        for (Tile room : rooms) {
            if (toHome.steps(room.index()) == Ways.UNREACHABLE) {
                throw new WorldException(
                        "The house tile at %s is walled off. Every H needs a path to the door.".formatted(room), room);
            }
        }
        return new House(new Ways(maze, exit.index(), true), toHome);
    }
}
