package fourghosts.engine.solver;

import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.goal.Requirement.Clear;
import fourghosts.engine.goal.Requirement.Eat;
import fourghosts.engine.goal.Requirement.EndOn;
import fourghosts.engine.goal.Requirement.Reach;
import fourghosts.engine.goal.Requirement.ReachLevel;
import fourghosts.engine.goal.Requirement.Score;
import fourghosts.engine.goal.Requirement.Visit;
import fourghosts.engine.maze.KillScreen;
import fourghosts.engine.solver.search.Node;
import fourghosts.engine.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the reasons for a goal's being impossible that need no search, and words them. */
final class Obstacles {
    private static final int LEVELS_IN_A_BYTE = 256;

    private final Game game;
    private final Progress progress;
    private final Terrain terrain;

    private Obstacles(Node start, Terrain terrain) {
        game = start.game();
        progress = start.progress();
        this.terrain = terrain;
    }

    static Optional<String> find(Node start, Atlas atlas) {
        if (start.progress().isLost()) {
            return Optional.of("A part of the goal is already lost.");
        }
        var obstacles = new Obstacles(start, atlas.of(start.game()));
        return IntStream.range(0, start.progress().goal().parts().size())
                .filter(part -> !start.progress().isMet(part))
                .mapToObj(obstacles::to)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<String> to(int index) {
        Requirement part = progress.goal().parts().get(index);
        int count = progress.count(index);
        if (part instanceof Reach reach) {
            return cutOff(Stream.of(reach.tile()));
        } else if (part instanceof EndOn end) {
            return cutOff(Stream.of(end.tile()));
        } else if (part instanceof Visit visit) {
            List<Tile> tiles = visit.tiles();
            return cutOff(IntStream.range(0, tiles.size())
                    .filter(nth -> !progress.hasVisited(index, nth))
                    .mapToObj(tiles::get));
        } else if (part instanceof Clear clear) {
            return toClearing(clear.boards() - count);
        } else if (part instanceof ReachLevel level) {
            int boards = level.level() - count;
            return boards >= Supplies.boards(game) && game.killScreen() == null
                    ? Optional.of("This world ends before level " + level.level() + ".")
                    : toClearing(boards);
        } else if (part instanceof Eat eat) {
            int most = count + Supplies.of(eat.what(), game, terrain);
            return when(
                    most < eat.count(),
                    "The goal asks for %d to be eaten, but there are at most %d.".formatted(eat.count(), most));
        } else if (part instanceof Score score) {
            int most = count + Supplies.points(game, terrain);
            return when(most < score.points(), "This world holds at most " + most + " points.");
        }
        return Optional.empty();
    }

    private Optional<String> toClearing(int boards) {
        World world = game.world();
        boolean meetsKillScreen = IntStream.range(0, Math.min(boards, LEVELS_IN_A_BYTE))
                .anyMatch(ahead -> world.killScreen() && KillScreen.strikes(game.level() + ahead));
        return when(meetsKillScreen, "The kill screen holds too few dots to be cleared.")
                .or(() -> when(game.foodLeft() == 0, "A maze with no food is never cleared."))
                .or(() -> when(boards > Supplies.boards(game), "This world has too few levels."))
                .or(() -> game.food().stream()
                        .filter(this::isCutOff)
                        .findFirst()
                        .map(tile -> "No path leads to the food at " + tile + "."));
    }

    private Optional<String> cutOff(Stream<Tile> tiles) {
        boolean mazeMayChange = game.world().mazes().all().size() > 1 || game.level() >= LEVELS_IN_A_BYTE - 1;
        return tiles.filter(tile -> !(mazeMayChange && Supplies.boards(game) > 1) && isCutOff(tile))
                .findFirst()
                .map(tile -> "No path leads to " + tile + ".");
    }

    private boolean isCutOff(Tile tile) {
        Tile start = game.world().pac().tile();
        boolean mayRestart = game.world().rules().isCabinet();
        return terrain.maze().steps(tile, game.pac()) < 0
                && !(mayRestart && terrain.maze().steps(tile, start) >= 0);
    }

    private static Optional<String> when(boolean holds, String reason) {
        return holds ? Optional.of(reason) : Optional.empty();
    }
}
