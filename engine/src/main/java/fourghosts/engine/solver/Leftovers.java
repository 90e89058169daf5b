package fourghosts.engine.solver;

import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.solver.search.Node;
import java.util.Arrays;
import java.util.List;

/**
 * Guesses the steps over bare floor that the remaining food will cost, from its shape: a route that
 * leaves loose ends and islands behind must come back for them. For one thread.
 */
final class Leftovers {
    /** The weights gave the shortest routes in trials on the classic maze with several seeds. */
    static final double PER_STEP_BETWEEN = 0.8;

    private static final double PER_LOOSE_END = 2.5;

    private static final int REMEMBERED = 1 << 10;
    private static final short DRY = -1;

    private final long[] keys = new long[REMEMBERED];
    private final float[] guesses = new float[REMEMBERED];

    /** By tile: the steps from the nearest food, and which piece that is. */
    private final short[] offshore = new short[Terrain.NO_WAY];

    private final short[] nearestFood = new short[Terrain.NO_WAY];

    /** By piece of food: a disjoint-set forest of the islands joined so far. */
    private final short[] joinedTo = new short[Terrain.NO_WAY];

    private final short[] queue = new short[Terrain.NO_WAY];

    double detours(Node node, Terrain terrain) {
        // An unused slot holds 0, and so may a food key.
        long key = node.foodKey() | Long.MIN_VALUE;
        int slot = (int) key & (REMEMBERED - 1);
        if (keys[slot] != key) {
            keys[slot] = key;
            guesses[slot] = (float) measure(markFood(node.game()), terrain.maze());
        }
        return guesses[slot];
    }

    private int markFood(Game game) {
        Arrays.fill(offshore, 0, game.maze().indexLimit(), DRY);
        List<Tile> tiles = game.maze().food().tiles();
        short pieces = 0;
        for (int food = game.nextFood(0); food >= 0; food = game.nextFood(food + 1)) {
            int tile = tiles.get(food).index();
            offshore[tile] = 0;
            nearestFood[tile] = pieces;
            joinedTo[pieces] = pieces;
            queue[pieces++] = (short) tile;
        }
        return pieces;
    }

    /** Floods the maze from all the food at once. Where two floods meet, their islands are joined. */
    private double measure(int pieces, Maze maze) {
        int size = pieces;
        int islands = pieces;
        int looseEnds = 0;
        int stepsBetween = 0;
        for (int head = 0; head < size && (head < pieces || islands > 1); head++) {
            int tile = queue[head];
            int touching = 0;
            for (int exits = maze.exits(tile); exits != 0; exits &= exits - 1) {
                int next = maze.neighbour(tile, Integer.numberOfTrailingZeros(exits));
                if (offshore[next] == DRY) {
                    offshore[next] = (short) (offshore[tile] + 1);
                    nearestFood[next] = nearestFood[tile];
                    queue[size++] = (short) next;
                } else if (offshore[next] <= offshore[tile]) {
                    touching++;
                    if (join(nearestFood[tile], nearestFood[next])) {
                        islands--;
                        stepsBetween += offshore[tile] + offshore[next];
                    }
                }
            }
            looseEnds += head < pieces ? Math.max(0, 2 - touching) : 0;
        }
        return PER_LOOSE_END * looseEnds + PER_STEP_BETWEEN * stepsBetween;
    }

    private boolean join(int one, int other) {
        int root = rootOf(one);
        int otherRoot = rootOf(other);
        joinedTo[Math.max(root, otherRoot)] = (short) Math.min(root, otherRoot);
        return root != otherRoot;
    }

    private int rootOf(int piece) {
        int root = piece;
        while (joinedTo[root] != root) {
            joinedTo[root] = joinedTo[joinedTo[root]];
            root = joinedTo[root];
        }
        return root;
    }
}
