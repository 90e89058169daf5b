package fourghosts.engine.world;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Refuses starts that no game could begin from. */
final class Placement {
    private Placement() {}

    static void check(Maze maze, PacStart pac, List<GhostStart> ghosts) {
        checkTile(maze, "Pac-Man", pac.tile());
        if (maze.cell(pac.tile()) == Cell.HOUSE) {
            throw refusal("Pac-Man", pac.tile(), "inside the ghost house. Only ghosts may start there.");
        }
        Set<GhostName> seen = EnumSet.noneOf(GhostName.class);
        for (GhostStart ghost : ghosts) {
            String name = ghost.name().title();
            if (!seen.add(ghost.name())) {
                throw new WorldException(
                        name + " is in the list of ghosts twice. Each ghost can appear only once.", ghost.tile());
            }
            checkTile(maze, name, ghost.tile());
            if (ghost.tile().equals(pac.tile())) {
                throw refusal("Pac-Man", pac.tile(), "on the same tile as " + name + ". Move one of them.");
            }
        }
    }

    private static void checkTile(Maze maze, String who, Tile tile) {
        if (!maze.contains(tile)) {
            throw refusal(
                    who,
                    tile,
                    "off the board. In this maze x goes from 0 to %s and y from 0 to %s."
                            .formatted(maze.width() - 1, maze.height() - 1));
        }
        Cell cell = maze.cell(tile);
        if (cell == Cell.WALL || cell == Cell.DOOR) {
            throw refusal(who, tile, "on a " + cell + ". Pick an open tile.");
        }
    }

    private static WorldException refusal(String who, Tile tile, String fault) {
        return new WorldException(who + " starts at " + tile + ", " + fault, tile);
    }
}
