package fourghosts.engine;

import java.util.List;

/** A place: the origin is at the top left and y grows downwards. It may lie off the board. */
public record Tile(int x, int y) {
    /** Tables indexed by tile have rows of this many entries, whatever the maze's width. */
    public static final int STRIDE = 64;

    /** The tile with this {@link #index}. */
    public static Tile at(int index) {
        return new Tile(xOf(index), yOf(index));
    }

    public static int xOf(int index) {
        return index & (STRIDE - 1);
    }

    public static int yOf(int index) {
        return index >> 6;
    }

    public static int indexOf(int x, int y) {
        return y * STRIDE + x;
    }

    /** An on-board tile as one small number, for code that must not allocate. */
    public int index() {
        return indexOf(x, y);
    }

    /** The next tile that way, not wrapped at the edges. */
    public Tile step(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }

    public Tile plus(int dx, int dy) {
        return new Tile(x + dx, y + dy);
    }

    public long squaredDistanceTo(Tile other) {
        long dx = (long) x - other.x;
        long dy = (long) y - other.y;
        return dx * dx + dy * dy;
    }

    /** {@code [x, y]}, as JSON carries a place. */
    public List<Integer> toList() {
        return List.of(x, y);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
