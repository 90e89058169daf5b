package fourghosts.engine.maze;

import java.util.Arrays;

/** The shortest ways from every tile to one goal. Immutable; tiles are given by index. */
public final class Ways {
    public static final int UNREACHABLE = -1;
    public static final int NO_STEP = -1;

    private final int goal;
    private final short[] steps;
    private final byte[] firstSteps;

    Ways(Maze maze, int goal, boolean throughHouse) {

        this.goal = goal;
        steps = new short[maze.indexLimit()];
        Arrays.fill(steps, (short) UNREACHABLE);
        firstSteps = new byte[steps.length];
        Arrays.fill(firstSteps, (byte) NO_STEP);
        if (!isOpen(maze.cell(goal), throughHouse)) {
            return;
        }
        int[] queue = new int[maze.width() * maze.height()];
        int size = 0;
        queue[size++] = goal;
        steps[goal] = 0;
        for (int head = 0; head < size; head++) {
            int tile = queue[head];
            // Backwards, so that of two equal first steps the earlier direction is written last.
            for (int direction = 3; direction >= 0; direction--) {
                int neighbour = maze.neighbour(tile, direction);
                if (!isOpen(maze.cell(neighbour), throughHouse)) {
                    continue;
                }
                if (steps[neighbour] == UNREACHABLE) {
                    steps[neighbour] = (short) (steps[tile] + 1);
                    queue[size++] = neighbour;
                } else if (steps[neighbour] < steps[tile]) {
                    firstSteps[tile] = (byte) direction;
                }
            }
        }
    }

    private static boolean isOpen(Cell cell, boolean throughHouse) {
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
        return firstSteps[from];
    }
}
