package fourghosts.engine;

import fourghosts.engine.game.Game;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Ways for a test to move Pac-Man. */
public final class Play {
    private static final int PATIENCE = 100_000;

    private Play() {}

    /** A letter for each move: U, L, D, R, or a full stop to stay. */
    public static List<Move> moves(String letters) {
        return letters.chars()
                .mapToObj(letter -> Move.at("ULDR.".indexOf(letter)))
                .toList();
    }

    public static Game on(Game game, String letters) {
        moves(letters).forEach(game::step);
        return game;
    }

    public static Game stayUntil(Game game, Predicate<Game> done) {
        return until(game, unused -> Move.STAY, done);
    }

    /** Heads for the nearest food, blind to ghosts. */
    public static Game eatUntil(Game game, Predicate<Game> done) {
        return until(game, Play::towardsFood, done);
    }

    public static Game walkTo(Game game, Tile place) {
        return until(game, it -> towards(it, place), it -> it.pac().equals(place));
    }

    public static Move towardsFood(Game game) {
        return game.food().stream()
                .min(Comparator.comparingInt(tile -> game.maze().steps(tile, game.pac())))
                .map(tile -> towards(game, tile))
                .orElse(Move.STAY);
    }

    private static Move towards(Game game, Tile place) {
        Direction way = game.maze().towards(game.pac(), place);
        return way == null ? Move.STAY : Move.of(way);
    }

    public static Game until(Game game, Function<Game, Move> player, Predicate<Game> done) {
        for (int ticks = 0; !done.test(game); ticks++) {
            if (game.isOver() || ticks == PATIENCE) {
                throw new AssertionError("Not reached by tick " + game.tick() + ": " + game.outcome());
            }
            game.step(player.apply(game));
        }
        return game;
    }
}
