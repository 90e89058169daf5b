package fourghosts.engine.pattern;

import fourghosts.engine.Move;
import fourghosts.engine.Outcome;
import fourghosts.engine.game.Game;
import java.util.List;

/** The moves for one level, from its first tick to its last. */
public record Pattern(List<Move> moves) {

    public Pattern {
        moves = List.copyOf(moves);
    }

    /**
     * The points that this scores on a level, or 0 if the book could not go on from it: it must clear
     * the board with its last move and lose no life, or else end the game on the kill screen.
     */
    public int pointsOn(int level) {
        Game game = PerfectGame.startOf(level);
        boolean last = level == PerfectGame.LAST_LEVEL;
        for (Move move : moves) {
            if (game.isOver()) {
                return 0;
            }
            game.step(move);
            if (game.lostLife() && !last) {
                return 0;
            }
        }
        return game.outcome() == (last ? Outcome.CAUGHT : Outcome.CLEARED) ? game.score() : 0;
    }

    public boolean isPerfectOn(int level) {
        return pointsOn(level) == PerfectScore.of(level).total();
    }
}
