package fourghosts.engine.maze;

import java.util.Arrays;

/** The shortest ways from every tile to one goal. Immutable; tiles are given by index. */
public final class Ways {
    public static final int UNREACHABLE = -1;
    public static final int NO_STEP = -1;

    private final Maze maze;
    private final int goal;
    private final short[] steps;

    Ways(Maze maze, int goal, boolean throughHouse) {
        this.maze = maze;
        this.goal = goal;
        steps = new short[maze.indexLimit()];
        Arrays.fill(steps, (short) UNREACHABLE);
        if (!isOpen(goal, throughHouse)) {
            return;
        }
        int[] queue = new int[maze.width() * maze.height()];
        int size = 0;
        queue[size++] = goal;
        steps[goal] = 0;
        for (int head = 0; head < size; head++) {
            int tile = queue[head];
            for (int direction = 0; direction < 4; direction++) {
                int neighbour = maze.neighbour(tile, direction);
                if (steps[neighbour] == UNREACHABLE && isOpen(neighbour, throughHouse)) {
                    steps[neighbour] = (short) (steps[tile] + 1);
                    queue[size++] = neighbour;
                }
            }
        }
    }

    private boolean isOpen(int tile, boolean throughHouse) {
        Cell cell = maze.cell(tile);
        return throughHouse ? cell != Cell.WALL : cell.isWalkable();
    }

    public int goal() {
        return goal;
    }

    /** The number of steps to the goal, or {@link #UNREACHABLE}. */
    public int steps(int from) {
        return steps[from];
    }

    /** The index of the first direction on a shortest way; {@link #NO_STEP} if there or cut off. */
    public int firstStep(int from) {
        int remaining = steps[from] - 1;
        for (int direction = 0; direction < 4 && remaining >= 0; direction++) {
            if (steps[maze.neighbour(from, direction)] == remaining) {
                return direction;
            }
        }
        return NO_STEP;
    }
}
