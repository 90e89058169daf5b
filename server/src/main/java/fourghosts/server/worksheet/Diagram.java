package fourghosts.server.worksheet;

import static java.util.stream.Collectors.joining;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.World;
import java.util.List;

/**
 * A question as squared paper, in SVG units of a tile with each centre at its whole coordinates. It is made from
 * where everyone starts, so it cannot show what a ghost will do.
 */
public record Diagram(Window window, World world) {

    public String viewBox() {
        return "%s %s %s %s"
                .formatted(window.left() - 1.5, window.top() - 1.5, window.width() + 1.2, window.height() + 1.2);
    }

    public String grid() {
        var path = new StringBuilder();
        for (int x = 0; x <= window.width(); x++) {
            path.append(corner(window.left() + x, window.top())).append('v').append(window.height());
        }
        for (int y = 0; y <= window.height(); y++) {
            path.append(corner(window.left(), window.top() + y)).append('h').append(window.width());
        }
        return path.toString();
    }

    /** Every tile that a roaming ghost cannot enter, the house among them, as one bar for each stretch of a row. */
    public String walls() {
        Maze maze = world.maze();
        var path = new StringBuilder();
        for (int y = window.top(); y < window.top() + window.height(); y++) {
            int length = 0;
            for (int x = window.left(); x <= window.left() + window.width(); x++) {
                Tile tile = new Tile(x, y);
                if (window.contains(tile) && !maze.isWalkable(tile)) {
                    length++;
                } else if (length > 0) {
                    path.append(corner(x - length, y) + "h" + length + "v1h-" + length + "z");
                    length = 0;
                }
            }
        }
        return path.toString();
    }

    public List<GhostStart> ghosts() {
        return world.ghosts();
    }

    public String description() {
        return "The maze around Pac-Man on " + world.pac().tile() + " and "
                + ghosts().stream()
                        .map(ghost -> ghost.name().title() + " on " + ghost.tile())
                        .collect(joining(" and "));
    }

    public static String placed(Tile tile) {
        return "translate(" + tile.x() + " " + tile.y() + ")";
    }

    /** For a shape that is drawn pointing right. */
    public static String turned(Tile tile, Direction way) {
        return placed(tile) + " rotate(" + Math.round(Math.toDegrees(Math.atan2(way.dy(), way.dx()))) + ")";
    }

    private static String corner(int x, int y) {
        return "M" + (x - 0.5) + " " + (y - 0.5);
    }
}
