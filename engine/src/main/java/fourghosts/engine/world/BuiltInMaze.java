package fourghosts.engine.world;

import fourghosts.engine.rules.Rules;
import java.util.List;

/**
 * A maze that a world can name, with its usual starts.
 *
 * @param rules the rules that it was drawn for; it plays under any
 */
public record BuiltInMaze(String name, String title, Rules rules, Mazes mazes, PacStart pac, List<GhostStart> ghosts) {

    /** A cabinet's house counts dots, not seconds. */
    List<GhostStart> ghostsUnder(Rules played) {
        if (!played.isCabinet()) {
            return ghosts;
        }
        return ghosts.stream()
                .map(ghost -> new GhostStart(ghost.name(), ghost.tile(), ghost.heading(), 0))
                .toList();
    }
}
