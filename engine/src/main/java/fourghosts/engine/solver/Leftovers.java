package fourghosts.engine.solver;

import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.solver.search.Node;

/**
 * Guesses the steps over bare floor that the food still there will cost, from its shape: a route
 * that leaves loose ends and islands behind must come back for them. For one thread.
 */
final class Leftovers {
    static double END = Double.parseDouble(System.getProperty("end", "2"));
    static double FORK = Double.parseDouble(System.getProperty("fork", "0"));
    static double GAP = Double.parseDouble(System.getProperty("gap", "0.8"));
    static double ISLE = Double.parseDouble(System.getProperty("isle", "0"));
    static double NEAR = Double.parseDouble(System.getProperty("near", "0.8"));
    private static final int REMEMBERED = 1 << 12;

    private final long[] keys = new long[REMEMBERED];
    private final float[] guesses = new float[REMEMBERED];
    private final short[] queue = new short[Terrain.NO_WAY];
    private final short[] island = new short[Terrain.NO_WAY];
    private final short[] offshore = new short[Terrain.NO_WAY];
    private final short[] joinedTo = new short[Terrain.NO_WAY];

    double detours(Node node, Terrain terrain) {
        long key = node.foodKey() | 1L << 62;
        int slot = (int) key & (REMEMBERED - 1);
        if (keys[slot] != key) {
            keys[slot] = key;
            guesses[slot] = (float) measure(node.game(), terrain.maze());
        }
        return guesses[slot];
    }

    /** Floods the maze from all food at once; where two floods meet, their islands are joined. */
    private double measure(Game game, Maze maze) {
        java.util.Arrays.fill(offshore, 0, maze.indexLimit(), (short) -1);
        int size = 0;
        var tiles = game.maze().food().tiles();
        for (int food = game.nextFood(0); food >= 0; food = game.nextFood(food + 1)) {
            int tile = tiles.get(food).index();
            offshore[tile] = 0;
            island[tile] = (short) size;
            joinedTo[size] = (short) size;
            queue[size++] = (short) tile;
        }
        int foods = size;
        int islands = size;
        double cost = 0;
        for (int head = 0; head < size && (head < foods || islands > 1); head++) {
            int tile = queue[head];
            int touching = 0;
            for (int exits = maze.exits(tile); exits != 0; exits &= exits - 1) {
                int next = maze.neighbour(tile, Integer.numberOfTrailingZeros(exits));
                if (offshore[next] < 0) {
                    offshore[next] = (short) (offshore[tile] + 1);
                    island[next] = island[tile];
                    queue[size++] = (short) next;
                } else if (offshore[next] <= offshore[tile]) {
                    touching++;
                    if (join(island[tile], island[next])) {
                        islands--;
                        cost += head < foods ? 0 : ISLE + GAP * (offshore[tile] + offshore[next]);
                    }
                }
            }
            if (head < foods) {
                cost += touching == 0 ? 2 * END : touching == 1 ? END : touching == 3 ? FORK : 0;
            }
        }
        return cost;
    }

    private boolean join(int one, int other) {
        int root = rootOf(one);
        int otherRoot = rootOf(other);
        joinedTo[Math.max(root, otherRoot)] = (short) Math.min(root, otherRoot);
        return root != otherRoot;
    }

    private int rootOf(int member) {
        int root = member;
        while (joinedTo[root] != root) {
            joinedTo[root] = joinedTo[joinedTo[root]];
            root = joinedTo[root];
        }
        return root;
    }
}
