package fourghosts.engine.maze;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walls, house and starting food. Immutable and safe to share between threads.
 *
 * <p>Methods that take a {@link Tile} accept any place and treat one off the board as wall. Those
 * that take an {@code int} want a {@link Tile#index} on the board and a {@link Direction#index};
 * they do not allocate.
 */
public final class Maze {
    public static final int MAX_SIZE = Tile.STRIDE;

    /** Enough for every tile of a classic-sized maze, and a bound on the memory of the largest. */
    private static final int REMEMBERED_ROUTES = 512;

    private final List<String> rows;
    private final Grid grid;
    private final short[] neighbours;
    private final byte[] exits;
    private final short[] routeSlots;
    private final Larder food;
    private final @Nullable House house;
    private final @Nullable Landmarks landmarks;

    /** Filled without a lock: routes are immutable, so at worst two threads find the same ones. */
    private final @Nullable Ways[] routes = new Ways[REMEMBERED_ROUTES];

    /**
     * @throws WorldException if the rows do not draw a playable maze
     */
    public static Maze of(List<String> rows) {
        return new Maze(rows, null);
    }

    public Maze(List<String> rows, @Nullable Landmarks landmarks) {
        this.grid = new Grid(rows);
        this.rows = List.copyOf(rows);
        this.landmarks = landmarks;
        neighbours = new short[grid.cells.length * 4];
        exits = new byte[grid.cells.length];
        routeSlots = new short[grid.cells.length];
        link();
        food = new Larder(this);
        house = House.find(this);
    }

    private void link() {
        int walkable = 0;
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                int tile = Tile.indexOf(x, y);
                int open = 0;
                for (int direction = 0; direction < 4; direction++) {
                    int neighbour = grid.beyond(tile, direction);
                    neighbours[tile * 4 + direction] = (short) neighbour;
                    open |= cell(neighbour).isWalkable() ? 1 << direction : 0;
                }
                exits[tile] = (byte) open;
                walkable += cell(tile).isWalkable() ? 1 : 0;
                routeSlots[tile] = (short) (walkable % REMEMBERED_ROUTES);
            }
        }
    }

    public int width() {
        return grid.width;
    }

    public int height() {
        return grid.height;
    }

    /** The rows as given, food included. */
    public List<String> rows() {
        return rows;
    }

    /** One more than the greatest tile index: the length of a table with an entry per tile. */
    public int indexLimit() {
        return grid.cells.length;
    }

    public Larder food() {
        return food;
    }

    public @Nullable House house() {
        return house;
    }

    public @Nullable Landmarks landmarks() {
        return landmarks;
    }

    public boolean contains(Tile tile) {
        return tile.x() >= 0 && tile.x() < grid.width && tile.y() >= 0 && tile.y() < grid.height;
    }

    /** What the tile holds before anything is eaten. */
    public Cell cell(Tile tile) {
        return contains(tile) ? cell(tile.index()) : Cell.WALL;
    }

    public Cell cell(int tile) {
        return grid.cells[tile];
    }

    public boolean isWalkable(Tile tile) {
        return cell(tile).isWalkable();
    }

    /** Every tile that holds this, in reading order. */
    public List<Tile> tilesWith(Cell cell) {
        List<Tile> tiles = new ArrayList<>();
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                if (cell(Tile.indexOf(x, y)) == cell) {
                    tiles.add(new Tile(x, y));
                }
            }
        }
        return tiles;
    }

    /** A bit for each direction in which the neighbour is walkable. */
    public int exits(int tile) {
        return exits[tile];
    }

    /** A new table of {@link #exits} by tile index. */
    public byte[] exitTable() {
        return exits.clone();
    }

    public boolean canGo(Tile from, Direction direction) {
        return contains(from) && (exits(from.index()) >> direction.index() & 1) != 0;
    }

    /** The next tile that way, open or not, wrapped at the edges. */
    public int neighbour(int tile, int direction) {
        return neighbours[tile * 4 + direction];
    }

    /** The next tile that way from a tile on the board, open or not, wrapped at the edges. */
    public Tile neighbour(Tile tile, Direction direction) {
        return Tile.at(neighbour(tile.index(), direction.index()));
    }

    /** The shortest walks to a tile. The first call for a goal searches the maze once. */
    public Ways waysTo(int goal) {
        int slot = routeSlots[goal];
        Ways known = routes[slot];
        if (known == null || known.goal() != goal) {
            known = new Ways(this, goal, false);
            routes[slot] = known;
        }
        return known;
    }

    /** The length of a shortest walk, or {@link Ways#UNREACHABLE} (-1) if there is none. */
    public int steps(Tile from, Tile to) {
        return isWalkable(from) && isWalkable(to) ? waysTo(to.index()).steps(from.index()) : Ways.UNREACHABLE;
    }

    /** The first step of a shortest walk, or null if there is none or it has no steps. */
    public @Nullable Direction towards(Tile from, Tile to) {
        return steps(from, to) > 0 ? Direction.at(waysTo(to.index()).firstStep(from.index())) : null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Maze maze && rows.equals(maze.rows) && Objects.equals(landmarks, maze.landmarks);
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    @Override
    public String toString() {
        return String.join("\n", rows);
    }
}
