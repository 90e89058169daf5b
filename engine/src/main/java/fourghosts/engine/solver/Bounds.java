package fourghosts.engine.solver;

import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.goal.Requirement.Clear;
import fourghosts.engine.goal.Requirement.Eat;
import fourghosts.engine.goal.Requirement.EndOn;
import fourghosts.engine.goal.Requirement.Reach;
import fourghosts.engine.goal.Requirement.ReachLevel;
import fourghosts.engine.goal.Requirement.Score;
import fourghosts.engine.goal.Requirement.Survive;
import fourghosts.engine.goal.Requirement.Visit;
import fourghosts.engine.rules.Points;
import java.util.List;

/**
 * The fewest moves that an unmet part of a goal can still take. The solver's proofs rest on these
 * never being too high.
 */
final class Bounds {
    static final int NEVER = Integer.MAX_VALUE / 2;

    private Bounds() {}

    static int moves(Progress progress, int index, Game game, Terrain terrain, Licence licence) {
        Requirement part = progress.goal().parts().get(index);
        int count = progress.count(index);
        if (part instanceof Clear || part instanceof ReachLevel) {
            return Supplies.boards(game) == 0 ? NEVER : game.foodLeft();
        } else if (part instanceof Reach reach) {
            return orRestart(terrain.steps(game.pacIndex(), reach.tile()), game, licence);
        } else if (part instanceof EndOn end) {
            return orRestart(terrain.steps(game.pacIndex(), end.tile()), game, licence);
        } else if (part instanceof Visit visit) {
            return orRestart(tour(visit, progress, index, game, terrain), game, licence);
        } else if (part instanceof Eat eat) {
            return eating(eat.what(), eat.count() - count, game, terrain);
        } else if (part instanceof Score score) {
            return scoring(score.points() - count, game, terrain);
        } else if (part instanceof Survive survive) {
            return waiting(survive, game);
        }
        return 0;
    }

    /** A new level or life puts Pac-Man back at the start, which may beat any walk. */
    private static int orRestart(int steps, Game game, Licence licence) {
        if (licence == Licence.CAPTURES && game.world().rules().isCabinet()) {
            return 0;
        }
        int walk = steps >= Terrain.NO_WAY ? NEVER : steps;
        return Supplies.boards(game) > 1 ? Math.min(walk, game.foodLeft()) : walk;
    }

    private static int tour(Visit visit, Progress progress, int index, Game game, Terrain terrain) {
        List<Tile> tiles = visit.tiles();
        int from = game.pacIndex();
        int total = 0;
        for (int nth = 0; nth < tiles.size(); nth++) {
            if (!progress.hasVisited(index, nth)) {
                int steps = terrain.steps(from, tiles.get(nth));
                if (steps == Terrain.NO_WAY) {
                    return steps;
                }
                total = visit.inOrder() ? total + steps : Math.max(total, steps);
                from = visit.inOrder() ? tiles.get(nth).index() : from;
            }
        }
        return Math.min(total, Terrain.NO_WAY - 1);
    }

    private static int eating(Edible what, int wanted, Game game, Terrain terrain) {
        if (wanted > Supplies.of(what, game, terrain)) {
            return NEVER;
        }
        return what == Edible.DOT || what == Edible.ENERGIZER ? wanted : 0;
    }

    private static int scoring(int wanted, Game game, Terrain terrain) {
        if (wanted > Supplies.points(game, terrain)) {
            return NEVER;
        }
        int windfalls = Supplies.points(game, terrain) - Supplies.of(Edible.DOT, game, terrain) * Points.DOT;
        return Supplies.refills(game) ? 0 : Math.max(0, wanted - windfalls) / Points.DOT;
    }

    /** No tick lasts longer than the Classroom's, and the wait for minSeconds takes no moves. */
    private static int waiting(Survive survive, Game game) {
        if (survive.seconds() <= game.world().minSeconds() + Time.seconds(Time.CLASSROOM_TICK)) {
            return 0;
        }
        long ticks = (Time.units(survive.seconds()) - game.clock()) / Time.CLASSROOM_TICK;
        return (int) Math.min(ticks, Supplies.boards(game) == 0 ? NEVER - 1 : game.foodLeft());
    }
}
