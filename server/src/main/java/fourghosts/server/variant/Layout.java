package fourghosts.server.variant;

import fourghosts.engine.Tile;
import fourghosts.engine.design.Mirror;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.PacStart;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.server.http.Json;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * How a learner's world differs from the lesson's. Places are those before the mirror.
 *
 * @param ghosts new starts for the ghosts that roam from the first tick
 * @param flag another place for a lesson's only flag, once the starts that suit its own have run out
 */
public record Layout(
        boolean mirrored,
        PacStart pac,
        List<GhostStart> ghosts,
        @Nullable Tile flag) {

    static Layout unchanged(World world) {
        return new Layout(false, world.pac(), List.of(), null);
    }

    /** A short hash, the same on every server. */
    public String name() {
        return DigestUtils.sha256Hex(Json.write(this)).substring(0, 8);
    }

    /** @throws fourghosts.engine.WorldException if somebody cannot start there */
    World of(World base) {
        List<GhostStart> starts = base.ghosts().stream()
                .map(own -> ghosts.stream()
                        .filter(moved -> moved.name() == own.name())
                        .findFirst()
                        .orElse(own))
                .toList();
        World placed = base.withLayout(base.mazes(), pac, starts);
        return mirrored ? Mirror.of(placed) : placed;
    }

    /** Where each tile that the lesson's goal names lies for this learner. */
    UnaryOperator<Tile> tiles(Lesson lesson) {
        List<Tile> flags = Flags.of(lesson.gameGoal());
        return tile -> {
            Tile placed = flag != null && flags.equals(List.of(tile)) ? flag : tile;
            return mirrored ? Mirror.of(lesson.world().maze(), placed) : placed;
        };
    }
}
