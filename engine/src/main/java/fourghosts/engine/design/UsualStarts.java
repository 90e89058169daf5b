package fourghosts.engine.design;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.House;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Starts for a maze that comes without any, placed as they are on the classic maze. */
final class UsualStarts {
    private UsualStarts() {}

    /** Blinky on the exit and the others in the house; nobody if there is no house. */
    static List<GhostStart> ghosts(Maze maze) {
        House house = maze.house();
        if (house == null) {
            return List.of();
        }
        Tile middle = furthestRoom(maze, house.home(), Direction.DOWN, 1);
        return GhostStart.housed(
                house.exit(),
                middle,
                furthestRoom(maze, middle, Direction.LEFT, 2),
                furthestRoom(maze, middle, Direction.RIGHT, 2));
    }

    private static Tile furthestRoom(Maze maze, Tile from, Direction way, int mostSteps) {
        Tile room = from;
        for (int i = 0; i < mostSteps && maze.cell(room.step(way)) == Cell.HOUSE; i++) {
            room = room.step(way);
        }
        return room;
    }

    /** The free tile nearest to the middle, three quarters down, from which food can be reached. */
    static Tile pac(Maze maze, List<GhostStart> ghosts) {
        Tile ideal = new Tile((maze.width() - 1) / 2, maze.height() * 3 / 4);
        List<Tile> food = maze.food().tiles();
        return Stream.concat(maze.tilesWith(Cell.FLOOR).stream(), food.stream())
                .filter(tile -> food.isEmpty() || maze.steps(tile, food.get(0)) >= 0)
                .filter(tile -> ghosts.stream().noneMatch(ghost -> ghost.tile().equals(tile)))
                .min(Comparator.comparingLong(ideal::squaredDistanceTo))
                .orElseThrow(() -> new WorldException("The maze has no free tile for Pac-Man to start on."));
    }
}
