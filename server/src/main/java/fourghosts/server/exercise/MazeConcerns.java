package fourghosts.server.exercise;

import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.engine.design.Reach;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Counts;
import fourghosts.server.variant.Flags;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The faults that can be shown on the maze. */
final class MazeConcerns {
    private final World world;
    private final Maze maze;
    private final List<Concern> found = new ArrayList<>();

    private MazeConcerns(World world) {
        this.world = world;
        maze = world.maze();
    }

    static List<Concern> in(World world, Goal goal) {
        return new MazeConcerns(world).find(goal);
    }

    private List<Concern> find(Goal goal) {
        List<Tile> food = Reach.unreachableFood(world);
        boolean mustClear = goal.parts().stream().anyMatch(Requirement.Clear.class::isInstance);
        note(food, "Pac-Man cannot get to " + Counts.count(food.size(), "dot") + ".", mustClear);
        note(
                Flags.of(goal).stream().filter(this::isCutOff).toList(),
                "Pac-Man cannot get to the flag. Move it, or open a way.",
                true);
        for (GhostStart ghost : world.ghosts()) {
            if (maze.isWalkable(ghost.tile()) && isCutOff(ghost.tile())) {
                note(List.of(ghost.tile()), ghost.name().title() + " is walled off from Pac-Man.", false);
            }
        }
        note(blindOpenings(), "An opening in the edge is no tunnel until the opposite edge has one too.", false);
        return found;
    }

    private boolean isCutOff(Tile tile) {
        return maze.steps(tile, world.pac().tile()) < 0;
    }

    private List<Tile> blindOpenings() {
        return IntStream.range(0, maze.indexLimit())
                .mapToObj(Tile::at)
                .filter(tile -> maze.isWalkable(tile) && !isCutOff(tile))
                .filter(tile -> Direction.ALL.stream()
                        .anyMatch(way -> !maze.contains(tile.step(way)) && !maze.canGo(tile, way)))
                .toList();
    }

    private void note(List<Tile> tiles, String message, boolean blocking) {
        if (!tiles.isEmpty()) {
            found.add(Concern.at(tiles, message, blocking));
        }
    }
}
