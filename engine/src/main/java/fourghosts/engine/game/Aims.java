package fourghosts.engine.game;

import static fourghosts.engine.game.GhostBody.BLINKY;
import static fourghosts.engine.game.GhostBody.CLYDE;
import static fourghosts.engine.game.GhostBody.INKY;
import static fourghosts.engine.game.GhostBody.PINKY;

import fourghosts.engine.Tile;

/** What each ghost wants. A point may lie off the board, so it travels as two ints in a long. */
final class Aims {
    /** Clyde gives up the chase when his squared distance to Pac-Man is less than this. */
    private static final int SHY = 64;

    private static final int[] AHEAD_X = {0, -1, 0, 1};
    private static final int[] AHEAD_Y = {-1, 0, 1, 0};

    /** The cabinet adds both coordinates as one 16-bit number, so up spills over into left. */
    private static final int[] OVERFLOWED_AHEAD_X = {-1, -1, 0, 1};

    private Aims() {}

    static long aim(State game, GhostBody ghost) {
        if (ghost.hasCustomAim) {
            return point(ghost.customX, ghost.customY);
        }
        int x = Tile.xOf(game.pac);
        int y = Tile.yOf(game.pac);
        return switch (ghost.index) {
            case BLINKY -> point(x, y);
            case PINKY -> point(x + 4 * aheadX(game), y + 4 * aheadY(game));
            case INKY -> {
                int from = (game.ghosts[0].index == BLINKY ? game.ghosts[0] : ghost).tile;
                yield point(2 * (x + 2 * aheadX(game)) - Tile.xOf(from), 2 * (y + 2 * aheadY(game)) - Tile.yOf(from));
            }
            default -> {
                int dx = x - Tile.xOf(ghost.tile);
                int dy = y - Tile.yOf(ghost.tile);
                yield dx * dx + dy * dy >= SHY ? point(x, y) : corner(game, CLYDE);
            }
        };
    }

    /** The target of a roaming ghost. */
    static long target(State game, GhostBody ghost) {
        if (game.chasing || isElroy(game, ghost)) {
            return aim(game, ghost);
        }
        boolean random = picksCornerByChance(game, ghost);
        return corner(game, random ? Chance.drawForLevel(game, ghost.index) & 3 : ghost.index);
    }

    /** After a death Blinky stays calm until Clyde leaves the house. */
    static boolean isElroy(State game, GhostBody ghost) {
        return game.foodLeft <= game.stage.elroyDots
                && ghost.index == BLINKY
                && !(game.diedOnLevel && (game.waiting >> CLYDE & 1) != 0);
    }

    static boolean picksCornerByChance(State game, GhostBody ghost) {
        return ghost.index <= PINKY && isRandomOpening(game);
    }

    static boolean isRandomOpening(State game) {
        return game.phase == 0 && !game.chasing && game.stage.rules.hasRandomOpening();
    }

    static int aheadX(State game) {
        return (game.stage.cabinet ? OVERFLOWED_AHEAD_X : AHEAD_X)[game.facing];
    }

    static int aheadY(State game) {
        return AHEAD_Y[game.facing];
    }

    private static long corner(State game, int index) {
        Tile corner = game.stage.corners[index];
        return point(corner.x(), corner.y());
    }

    private static long point(int x, int y) {
        return (long) x << 32 | Integer.toUnsignedLong(y);
    }

    static int x(long point) {
        return (int) (point >> 32);
    }

    static int y(long point) {
        return (int) point;
    }

    static Tile tile(long point) {
        return new Tile(x(point), y(point));
    }
}
