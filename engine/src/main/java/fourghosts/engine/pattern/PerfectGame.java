package fourghosts.engine.pattern;

import fourghosts.engine.game.Game;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.Map;

/** The worlds of the perfect game. A level starts the same whatever came before it. */
public final class PerfectGame {
    public static final int LAST_LEVEL = 256;

    /** The most lives that a cabinet can be set to start with. */
    static final int LIVES = 5;

    private PerfectGame() {}

    /** The whole game. */
    public static World world() {
        return WorldReader.read(Map.of("rules", "arcade", "lives", LIVES));
    }

    /** A level on its own. By the last, the extra life has been won, which no world can start with. */
    public static Game startOf(int level) {
        World game = world();
        int lives = level == LAST_LEVEL ? LIVES + 1 : LIVES;
        return new Game(new World(
                game.rules(), game.mazes(), game.pac(), game.ghosts(), null, level, 1, lives, true, game.seed(), 0));
    }
}
