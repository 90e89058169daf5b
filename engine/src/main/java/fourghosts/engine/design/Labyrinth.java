package fourghosts.engine.design;

import static java.util.Objects.requireNonNull;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Draws a maze without loops, by walking at random and backing out of dead ends. */
final class Labyrinth {
    static final Tile START = new Tile(1, 1);

    private Labyrinth() {}

    static Maze draw(Canvas canvas, Random random) {
        List<Integer> xs = Canvas.spread(1, canvas.width() - 2, 2);
        List<Integer> ys = Canvas.spread(1, canvas.height() - 2, 2);
        Function<Tile, Tile> place = room -> new Tile(xs.get(room.x()), ys.get(room.y()));
        Deque<Tile> trail = new ArrayDeque<>(List.of(new Tile(0, 0)));
        Set<Tile> visited = new HashSet<>(trail);
        while (!trail.isEmpty()) {
            Tile room = trail.getLast();
            List<Tile> fresh = Direction.ALL.stream()
                    .map(room::step)
                    .filter(it -> it.x() >= 0 && it.x() < xs.size() && it.y() >= 0 && it.y() < ys.size())
                    .filter(it -> !visited.contains(it))
                    .toList();
            if (fresh.isEmpty()) {
                trail.removeLast();
            } else {
                Tile next = fresh.get(random.nextInt(fresh.size()));
                canvas.fill(place.apply(room), place.apply(next), Cell.DOT);
                visited.add(next);
                trail.addLast(next);
            }
        }
        canvas.fill(START, START, Cell.FLOOR);
        return canvas.toMaze();
    }

    /** Only the way from the start to this tile. */
    static Maze corridorTo(Tile end, Maze labyrinth) {
        Canvas canvas = new Canvas(labyrinth.width(), labyrinth.height());
        Tile tile = end;
        while (!tile.equals(START)) {
            canvas.fill(tile, tile, Cell.DOT);
            tile = tile.step(requireNonNull(labyrinth.towards(tile, START)));
        }
        canvas.fill(START, START, Cell.FLOOR);
        return canvas.toMaze();
    }
}
