package fourghosts.engine.design;

import fourghosts.engine.Tile;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Draws a symmetric maze with no dead end. It lays a full grid of streets over the left half, closes
 * some at random, and mirrors the rest.
 */
final class LoopedMaze {
    private static final double CLOSING_CHANCE = 0.8;
    private static final int THICK_WALLS_FROM = 19;

    /** Joins two crossings. One that crosses the middle joins a crossing to its mirror image. */
    private record Street(Tile from, Tile to) {}

    private final Canvas canvas;
    private final List<Integer> xs;
    private final List<Integer> ys;
    private final Map<Tile, Set<Tile>> links = new HashMap<>();
    private final List<Street> streets = new ArrayList<>();

    /** The row of crossings on which the house and the tunnel lie. */
    private final int middle;

    private final boolean hasHouse;

    LoopedMaze(Canvas canvas) {
        this.canvas = canvas;
        int gap = Math.min(canvas.width(), canvas.height()) >= THICK_WALLS_FROM ? 3 : 2;
        xs = Canvas.spread(1, (canvas.width() - 1 - gap) / 2, gap);
        ys = Canvas.spread(1, canvas.height() - 2, gap);
        middle = (ys.size() - 1) / 2;
        hasHouse = xs.size() >= 3 && ys.size() >= 5;
    }

    Maze draw(Random random) {
        layStreets();
        Collections.shuffle(streets, random);
        for (Street street : streets) {
            if (isProtected(street) || random.nextDouble() >= CLOSING_CHANCE || !tryToClose(street)) {
                canvas.fillMirrored(street.from(), street.to(), Cell.DOT);
            }
        }
        for (int y : List.of(1, canvas.height() - 2)) {
            canvas.fillMirrored(new Tile(1, y), new Tile(1, y), Cell.ENERGIZER);
        }
        Tile mouth = new Tile(0, ys.get(middle));
        canvas.fillMirrored(mouth, mouth, Cell.FLOOR);
        if (hasHouse) {
            drawHouse();
        }
        return canvas.toMaze();
    }

    private void layStreets() {
        for (int row = 0; row < ys.size(); row++) {
            for (int column = 0; column < xs.size(); column++) {
                Tile here = crossing(column, row);
                lay(here, column + 1 < xs.size() ? crossing(column + 1, row) : canvas.mirrored(here));
                if (row + 1 < ys.size()) {
                    lay(here, crossing(column, row + 1));
                }
            }
        }
    }

    private void lay(Tile from, Tile to) {
        Tile underHouse = crossing(xs.size() - 1, middle);
        if (!hasHouse || !(from.equals(underHouse) || to.equals(underHouse))) {
            Street street = new Street(from, to);
            streets.add(street);
            setOpen(street, true);
        }
    }

    private Tile crossing(int column, int row) {
        return new Tile(xs.get(column), ys.get(row));
    }

    /** The ring round the house always stays. */
    private boolean isProtected(Street street) {
        return hasHouse
                && street.from().x() >= xs.get(xs.size() - 2)
                && street.from().y() >= ys.get(middle - 1)
                && street.to().y() <= ys.get(middle + 1);
    }

    private boolean tryToClose(Street street) {
        setOpen(street, false);
        if (linksOf(street.from()).size() >= 2 && linksOf(street.to()).size() >= 2 && isConnected()) {
            return true;
        }
        setOpen(street, true);
        return false;
    }

    private void setOpen(Street street, boolean open) {
        List<Tile> ends =
                List.of(street.from(), street.to(), canvas.mirrored(street.from()), canvas.mirrored(street.to()));
        for (int i = 0; i < ends.size(); i++) {
            Tile otherEnd = ends.get(i ^ 1);
            if (open) {
                linksOf(ends.get(i)).add(otherEnd);
            } else {
                linksOf(ends.get(i)).remove(otherEnd);
            }
        }
    }

    private Set<Tile> linksOf(Tile crossing) {
        return links.computeIfAbsent(crossing, unused -> new HashSet<>());
    }

    private boolean isConnected() {
        Deque<Tile> frontier = new ArrayDeque<>(List.of(crossing(0, 0)));
        Set<Tile> seen = new HashSet<>(frontier);
        while (!frontier.isEmpty()) {
            for (Tile next : linksOf(frontier.removeFirst())) {
                if (seen.add(next)) {
                    frontier.addLast(next);
                }
            }
        }
        return seen.size() == links.size();
    }

    private void drawHouse() {
        Tile topLeft = crossing(xs.size() - 2, middle - 1);
        Tile bottomRight = canvas.mirrored(crossing(xs.size() - 2, middle + 1));
        canvas.fill(topLeft, bottomRight, Cell.FLOOR);
        canvas.fill(topLeft.plus(1, 1), bottomRight.plus(-1, -1), Cell.WALL);
        canvas.fill(topLeft.plus(2, 2), bottomRight.plus(-2, -2), Cell.HOUSE);
        Tile door = new Tile((canvas.width() - 1) / 2, topLeft.y() + 1);
        canvas.fillMirrored(door, door, Cell.DOOR);
    }
}
