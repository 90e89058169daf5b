package fourghosts.server.classmap;

import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Who stood where at each tick, small enough to send for a whole class.
 *
 * @param places Base64 of three bytes for each character in each tick, Pac-Man first: x, y, and a ghost's look (0
 *     usual, 1 frightened, 2 eaten)
 */
record Film(List<GhostName> ghosts, String places) {
    static final int MOST_TICKS = 1200;

    static final class Camera {
        private final ByteArrayOutputStream places = new ByteArrayOutputStream();
        private final UnaryOperator<Tile> onMap;

        Camera(UnaryOperator<Tile> onMap) {
            this.onMap = onMap;
        }

        void shoot(Game game) {
            if (game.tick() > MOST_TICKS) {
                return;
            }
            write(game.pac(), 0);
            for (int nth = 0; nth < game.ghostCount(); nth++) {
                GhostState state = game.ghostState(nth);
                write(
                        Tile.at(game.ghostIndex(nth)),
                        state == GhostState.EATEN ? 2 : state == GhostState.FRIGHTENED ? 1 : 0);
            }
        }

        Film film(Game game) {
            return new Film(
                    game.ghosts().stream().map(Ghost::name).toList(),
                    Base64.getEncoder().encodeToString(places.toByteArray()));
        }

        private void write(Tile tile, int look) {
            Tile shown = onMap.apply(tile);
            places.write(shown.x());
            places.write(shown.y());
            places.write(look);
        }
    }
}
