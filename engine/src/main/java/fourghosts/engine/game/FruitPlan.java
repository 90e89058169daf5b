package fourghosts.engine.game;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Landmarks;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When fruit comes on a level and where it goes. A still fruit has a route of one tile. */
final class FruitPlan {
    private static final int NEVER = -1;
    private static final int STILL_TIME = Time.SECOND * 19 / 2;
    private static final int WANDERING_SPEED = 50;

    /** The counts of food eaten that bring a fruit. */
    final int first;

    final int second;

    /** How long the fruit spends on each tile of its route. */
    final int tileTime;

    /** Tile indexes; chance picks one route for each fruit. */
    final int[][] routes;

    FruitPlan(Rules rules, Maze maze, @Nullable Landmarks landmarks) {
        first = landmarks == null ? NEVER : rules.fruitDots().get(0);
        second = landmarks == null ? NEVER : rules.fruitDots().get(1);
        tileTime = rules.hasWanderingFruit() ? rules.tileProgress() / WANDERING_SPEED : STILL_TIME;
        if (landmarks == null) {
            routes = new int[0][];
        } else if (rules.hasWanderingFruit()) {
            List<Tile> mouths = tunnelMouths(maze);
            routes = new int[mouths.size()][];
            for (int i = 0; i < routes.length; i++) {
                Tile out = mouths.get((i + 1) % mouths.size());
                routes[i] = wander(maze, mouths.get(i), landmarks.houseRing(), out);
            }
        } else {
            routes = new int[][] {{landmarks.fruit().index()}};
        }
    }

    private static List<Tile> tunnelMouths(Maze maze) {
        return maze.tilesWith(Cell.FLOOR).stream()
                .filter(tile -> isMouth(maze, tile))
                .toList();
    }

    private static boolean isMouth(Maze maze, Tile tile) {
        return tile.x() == 0 || tile.x() == maze.width() - 1;
    }

    /** In to the nearest corner of the ring, once round the house, and out at the first edge met. */
    private static int[] wander(Maze maze, Tile in, List<Tile> ring, Tile out) {
        Tile nearest = Collections.min(ring, Comparator.comparingInt(tile -> maze.steps(in, tile)));
        List<Tile> route = new ArrayList<>(List.of(in));
        for (int corner = 0; corner <= ring.size(); corner++) {
            walk(maze, route, ring.get((ring.indexOf(nearest) + corner) % ring.size()));
        }
        walk(maze, route, out);
        return route.stream().mapToInt(Tile::index).toArray();
    }

    private static void walk(Maze maze, List<Tile> route, Tile goal) {
        Tile here = route.get(route.size() - 1);
        for (Direction way = maze.towards(here, goal); way != null; way = maze.towards(here, goal)) {
            here = maze.neighbour(here, way);
            route.add(here);
            if (isMouth(maze, here)) {
                return;
            }
        }
    }
}
