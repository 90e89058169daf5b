package fourghosts.engine.solver;

import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Maze;

/** Measures the walk to the nearest food, without allocating. For one thread. */
final class FoodFinder {
    private final short[] queue = new short[Terrain.NO_WAY];
    private final int[] seenInSearch = new int[Terrain.NO_WAY];
    private int search;

    int stepsToFood(Game game, Terrain terrain) {
        Maze maze = terrain.maze();
        search++;
        int size = 0;
        queue[size++] = (short) game.pacIndex();
        seenInSearch[game.pacIndex()] = search;
        for (int head = 0, steps = 1; head < size; steps++) {
            for (int ringEnd = size; head < ringEnd; head++) {
                for (int exits = maze.exits(queue[head]); exits != 0; exits &= exits - 1) {
                    int tile = maze.neighbour(queue[head], Integer.numberOfTrailingZeros(exits));
                    if (seenInSearch[tile] != search) {
                        if (game.hasFood(tile)) {
                            return steps;
                        }
                        seenInSearch[tile] = search;
                        queue[size++] = (short) tile;
                    }
                }
            }
        }
        return Terrain.NO_WAY;
    }
}
