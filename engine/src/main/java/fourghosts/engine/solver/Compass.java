package fourghosts.engine.solver;

import fourghosts.engine.GhostState;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.game.Game;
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
import fourghosts.engine.solver.search.Node;
import java.util.List;

/**
 * Guesses how far a node is from the goal, in steps. A bad guess costs time or length, never the
 * truth of a result. For one thread.
 */
final class Compass {
    /** Guesses are rounded to this fraction of a step. */
    private static final int PRECISION = 8;

    private static final Clear ONE_BOARD = new Clear();
    private static final int FRUIT_DETOUR = 10;

    private final Style style;
    private final FoodFinder finder = new FoodFinder();
    private final Leftovers leftovers = new Leftovers();

    Compass(Style style) {
        this.style = style;
    }

    /** The {@link Time} units that must still pass, for minSeconds or for a {@link Survive}. */
    static long timeToWait(Node node) {
        double until = node.game().world().minSeconds();
        List<Requirement> parts = node.progress().goal().parts();
        for (int part = 0; part < parts.size(); part++) {
            if (parts.get(part) instanceof Survive survive) {
                until = Math.max(until, survive.seconds());
            }
        }
        return until == 0 ? 0 : Math.max(0, Time.units(until) - node.game().clock());
    }

    long guess(Node node, Terrain terrain) {
        Progress progress = node.progress();
        List<Requirement> parts = progress.goal().parts();
        double work = 0;
        int nearestStop = Terrain.NO_WAY;
        int wayHome = 0;
        for (int index = 0; index < parts.size(); index++) {
            Requirement part = parts.get(index);
            if (progress.isMet(index)) {
                continue;
            }
            if (part instanceof EndOn end) {
                wayHome = terrain.steps(node.game().pacIndex(), end.tile());
            } else if (part instanceof Reach reach) {
                work += terrain.span();
                nearestStop = Math.min(nearestStop, terrain.steps(node.game().pacIndex(), reach.tile()));
            } else if (part instanceof Visit visit) {
                work += (visit.tiles().size() - progress.count(index)) * stopCost(visit, terrain);
                nearestStop = Math.min(nearestStop, stepsToNext(visit, index, node, terrain));
            } else {
                work += eating(part, progress.count(index), node, terrain);
            }
        }
        work += nearestStop == Terrain.NO_WAY ? 0 : nearestStop;
        work += work > 0 ? terrain.span() : wayHome;
        return (long) (PRECISION * (work + (double) timeToWait(node) / Time.CLASSROOM_TICK));
    }

    /** Tiles in any order are taken as spread evenly, so that the nearest is not always first. */
    private double stopCost(Visit visit, Terrain terrain) {
        return style == Style.GREEDY || visit.inOrder()
                ? terrain.span()
                : Math.sqrt((double) terrain.span() / visit.tiles().size());
    }

    private static int stepsToNext(Visit visit, int index, Node node, Terrain terrain) {
        List<Tile> tiles = visit.tiles();
        int pac = node.game().pacIndex();
        if (visit.inOrder()) {
            return terrain.steps(pac, tiles.get(node.progress().count(index)));
        }
        int nearest = Terrain.NO_WAY;
        for (int nth = 0; nth < tiles.size(); nth++) {
            if (!node.progress().hasVisited(index, nth)) {
                nearest = Math.min(nearest, terrain.steps(pac, tiles.get(nth)));
            }
        }
        return nearest;
    }

    private double eating(Requirement part, int count, Node node, Terrain terrain) {
        Game game = node.game();
        if (part instanceof Clear clear) {
            return clearing(clear.boards() - count, node, terrain);
        } else if (part instanceof ReachLevel level) {
            return clearing(level.level() - count, node, terrain);
        } else if (part instanceof Score score) {
            return scoring(score.points() - count, game, terrain);
        } else if (part instanceof Eat eat) {
            int wanted = eat.count() - count;
            return switch (eat.what()) {
                case DOT -> grazing(wanted, game, terrain);
                case ENERGIZER -> wanted * board(terrain) + toEnergizer(game, terrain);
                case GHOST -> hunting(wanted, Supplies.ghostsOnThisBoard(game, terrain), game, terrain);
                case FRUIT ->
                    isClearingThriftily(node)
                            ? fruitOnTheWay(wanted, game)
                            : wanted * board(terrain) + toFruit(game, terrain);
            };
        }
        return 0;
    }

    private double clearing(int boards, Node node, Terrain terrain) {
        Game game = node.game();
        double later = (boards - 1) * board(terrain);
        return style == Style.GREEDY
                ? later + grazing(game.foodLeft(), game, terrain)
                : later
                        + game.foodLeft()
                        + leftovers.detours(node, terrain)
                        + Leftovers.PER_STEP_BETWEEN * toFood(game, terrain);
    }

    private double scoring(int wanted, Game game, Terrain terrain) {
        double bites = (double) wanted / Points.DOT;
        if (Supplies.refills(game) || wanted <= Supplies.foodPoints(game, terrain)) {
            return grazing(bites, game, terrain);
        }
        double ghosts = (double) (wanted - Supplies.foodPoints(game, terrain)) / Points.FIRST_GHOST;
        double onOffer = (double) Supplies.ghostPoints(game, terrain) / Points.FIRST_GHOST;
        return board(terrain) + (onOffer > 0 ? hunting(ghosts, onOffer, game, terrain) : toFruit(game, terrain));
    }

    /** Eating a ghost gains more than wasting one loses, and ghosts near Pac-Man are half eaten. */
    private double hunting(double wanted, double onOffer, Game game, Terrain terrain) {
        double shortfall = Math.max(0, 2 * wanted - onOffer / 2);
        double guess = (wanted + shortfall) * terrain.span();
        if (onOffer == 0) {
            return guess + toNextBoard(game, terrain);
        }
        int toPrey = 0;
        for (int ghost = 0; ghost < game.ghostCount(); ghost++) {
            if (game.ghostState(ghost) == GhostState.FRIGHTENED) {
                toPrey += 4 * Bunching.steps(game, game.ghostIndex(ghost), game.pacIndex());
            }
        }
        int toEnergizer = Math.min(terrain.span(), terrain.stepsToEnergizer(game));
        return guess + (toPrey > 0 ? toPrey : Bunching.spread(game) + 2 * toEnergizer);
    }

    private double toEnergizer(Game game, Terrain terrain) {
        int steps = terrain.stepsToEnergizer(game);
        return steps == Terrain.NO_WAY ? toNextBoard(game, terrain) : steps;
    }

    private boolean isClearingThriftily(Node node) {
        return style == Style.THRIFTY && node.progress().goal().parts().contains(ONE_BOARD);
    }

    /** Clearing brings the fruit by itself, and only a nudge towards it leaves the route tidy. */
    private static double fruitOnTheWay(int wanted, Game game) {
        int steps = game.fruitIndex() < 0 ? 0 : Bunching.steps(game, game.pacIndex(), game.fruitIndex());
        return wanted * FRUIT_DETOUR + steps / 2.0;
    }

    private double toFruit(Game game, Terrain terrain) {
        if (game.fruitIndex() >= 0) {
            return Math.min(terrain.span(), terrain.steps(game.pacIndex(), game.fruitIndex()));
        }
        for (int due : game.world().rules().fruitDots()) {
            if (due > game.foodEaten()) {
                return terrain.span() + grazing(due - game.foodEaten(), game, terrain);
            }
        }
        return toNextBoard(game, terrain);
    }

    private double toNextBoard(Game game, Terrain terrain) {
        return board(terrain) / 2 + grazing(game.foodLeft(), game, terrain);
    }

    private double grazing(double bites, Game game, Terrain terrain) {
        return bites * bite(terrain) + toFood(game, terrain);
    }

    private int toFood(Game game, Terrain terrain) {
        return Math.min(terrain.span(), finder.stepsToFood(game, terrain));
    }

    private double bite(Terrain terrain) {
        return style == Style.GREEDY ? terrain.span() : 2;
    }

    /** More than twice the guess for clearing any one board. */
    private double board(Terrain terrain) {
        return 3.0 * terrain.span() * bite(terrain);
    }
}
