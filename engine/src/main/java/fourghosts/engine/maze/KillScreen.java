package fourghosts.engine.maze;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the cabinet's fruit-row routine does to a maze. It keeps the level in one byte and adds 1;
 * on level 256 that wraps to 0, so its count-down loop runs 256 times and draws over the maze.
 *
 * @param maze the maze as damaged
 * @param rubbish the tiles drawn over, with the byte that each now shows
 * @param strays dots in the rubbish, which come back after every death
 */
public record KillScreen(Maze maze, List<Rubbish> rubbish, List<Tile> strays) {
    /** One overwritten tile. */
    public record Rubbish(Tile tile, int value) {}

    private static final int BYTE = 0xFF;

    /** As on the cabinet, the highest tile codes are walls and all others can be walked through. */
    private static final int FIRST_WALL_CODE = 0xC0;

    private static final int LAST_ROW_OF_PART_COLUMN = 16;
    private static final List<Tile> STRAYS = List.of(
            new Tile(20, 0),
            new Tile(20, 1),
            new Tile(24, 2),
            new Tile(20, 3),
            new Tile(24, 15),
            new Tile(25, 18),
            new Tile(22, 20),
            new Tile(17, 22),
            new Tile(21, 29));

    /** How many fruit the routine draws under the maze: at most 7, until its counter overflows. */
    public static int fruitDrawn(int level) {
        int levelByte = (level - 1) & BYTE;
        int counter = Math.min((levelByte + 1) & BYTE, 7);
        int drawn = 0;
        do {
            drawn++;
            counter = (counter - 1) & BYTE;
        } while (counter != 0);
        return drawn;
    }

    public static boolean strikes(int level) {
        return fruitDrawn(level) > 7;
    }

    /** Damages a maze. Corridors and the house survive; only a full-size built-in maze has strays. */
    public static KillScreen of(Maze whole) {
        char[][] rows = whole.rows().stream().map(String::toCharArray).toArray(char[][]::new);
        List<Tile> strays = whole.landmarks() == null ? List.of() : STRAYS;
        List<Rubbish> rubbish = overwrite(whole);
        for (Rubbish piece : rubbish) {
            Tile tile = piece.tile();
            if (whole.isWalkable(tile) || (piece.value() < FIRST_WALL_CODE && crumbles(whole, tile))) {
                rows[tile.y()][tile.x()] = Cell.FLOOR.symbol();
            }
        }
        strays.forEach(stray -> digOut(whole, stray, rows));
        strays.forEach(stray -> rows[stray.y()][stray.x()] = Cell.DOT.symbol());
        List<String> damaged = Arrays.stream(rows).map(String::new).toList();
        return new KillScreen(new Maze(damaged, whole.landmarks()), rubbish, strays);
    }

    /** Screen memory runs down each column from the right, so the damage stops part-way down one. */
    private static List<Rubbish> overwrite(Maze maze) {
        List<Rubbish> rubbish = new ArrayList<>();
        int partColumn = maze.width() / 2 - 2;
        int noise = 256;
        for (int x = maze.width() - 1; x >= Math.max(partColumn, 0); x--) {
            for (int y = 0; y < maze.height(); y++) {
                if (x > partColumn || y <= LAST_ROW_OF_PART_COLUMN) {
                    noise = noise * 1_664_525 + 1_013_904_223;
                    rubbish.add(new Rubbish(new Tile(x, y), noise >>> 24));
                }
            }
        }
        return List.copyOf(rubbish);
    }

    /** The outer wall and the walls of the house stay, whatever is drawn on them. */
    private static boolean crumbles(Maze maze, Tile tile) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                Tile near = tile.plus(dx, dy);
                if (!maze.contains(near) || maze.cell(near) == Cell.HOUSE) {
                    return false;
                }
            }
        }
        return maze.cell(tile) == Cell.WALL;
    }

    /** Opens the shortest straight passage from a stray dot to a corridor. */
    private static void digOut(Maze maze, Tile stray, char[][] rows) {
        for (int length = 0; length < maze.width(); length++) {
            for (Direction way : Direction.ALL) {
                if (maze.isWalkable(stray.plus(way.dx() * length, way.dy() * length))) {
                    for (int i = 0; i < length; i++) {
                        rows[stray.y() + way.dy() * i][stray.x() + way.dx() * i] = Cell.FLOOR.symbol();
                    }
                    return;
                }
            }
        }
    }
}
