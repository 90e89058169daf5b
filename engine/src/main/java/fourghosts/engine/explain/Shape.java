package fourghosts.engine.explain;

import fourghosts.engine.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a construction on the maze.
 *
 * @param kind "arrow" (from, to), "circle" (from, radius) or "point" (from)
 */
public record Shape(
        String kind,
        List<Integer> from,
        @Nullable List<Integer> to,
        @Nullable Integer radius,
        String label) {

    static Shape arrow(Tile from, Tile to, String label) {
        return new Shape("arrow", from.toList(), to.toList(), null, label);
    }

    static Shape circle(Tile centre, int radius, String label) {
        return new Shape("circle", centre.toList(), null, radius, label);
    }

    static Shape point(Tile place, String label) {
        return new Shape("point", place.toList(), null, null, label);
    }
}
