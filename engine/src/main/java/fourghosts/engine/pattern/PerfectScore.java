package fourghosts.engine.pattern;

import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.KillScreen;
import fourghosts.engine.rules.Level;
import fourghosts.engine.rules.Points;
import fourghosts.engine.rules.Rules;
import java.util.stream.IntStream;

/** The most that one level of the perfect game can score, worked out from the rules' own tables. */
public record PerfectScore(int food, int fruit, int ghosts) {

    public static PerfectScore of(int level) {
        Game game = PerfectGame.startOf(level);
        Level row = Level.arcade(level);
        KillScreen killScreen = game.killScreen();
        int comeBack = killScreen == null ? 0 : killScreen.strays().size() * (game.lives() - 1);
        int dots = game.maze().tilesWith(Cell.DOT).size() + comeBack;
        int energizers = game.maze().tilesWith(Cell.ENERGIZER).size();
        long fruits = Rules.ARCADE.fruitDots().stream()
                .filter(due -> due <= dots + energizers)
                .count();
        int allGhosts = Points.FIRST_GHOST * ((1 << game.ghostCount()) - 1);
        return new PerfectScore(
                dots * Points.DOT + energizers * Points.ENERGIZER,
                (int) fruits * row.fruit().points(),
                row.frightSeconds() > 0 ? energizers * allGhosts : 0);
    }

    /** The most for the whole game. */
    public static int ofGame() {
        return IntStream.rangeClosed(1, PerfectGame.LAST_LEVEL)
                .map(level -> of(level).total())
                .sum();
    }

    public int total() {
        return food + fruit + ghosts;
    }
}
