package fourghosts.engine.replay;

import static java.util.Objects.requireNonNull;

import fourghosts.engine.GhostName;
import fourghosts.engine.GhostState;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.game.Event;
import fourghosts.engine.game.EventType;
import fourghosts.engine.game.Footsteps;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Why Pac-Man was caught, shaped as the stream's {@code end} carries it.
 *
 * @param line the line of code that caused the tick; null if the moves had run out
 * @param committedTick the last frame in which that ghost made a real choice: a junction, a
 *     reversal, or failing those the start of its roaming
 */
public record Capture(
        GhostName ghost,
        int tick,
        double time,
        int x,
        int y,
        @Nullable Integer line,
        int committedTick,
        String message) {

    static Optional<Capture> lastIn(Playhead head) {
        Game game = head.game();

        int[] committed = new int[GhostName.ALL.size()];
        Footsteps noteChoices = (ghost, onto) -> {
            if (isChoosing(game.ghost(ghost))) {
                committed[ghost.index()] = game.tick() - 1;
            }
        };
        Capture last = null;
        while (head.advance(noteChoices)) {
            if (game.lostLife()) {
                last = describe(head, committed);
            }
            if (game.lostLife() || game.happened(EventType.LEVEL)) {
                Arrays.fill(committed, game.tick());
            }
        }
        return Optional.ofNullable(last);
    }

    private static boolean isChoosing(Ghost ghost) {
        return ghost.state() == GhostState.LEAVING || ghost.owesReversal() || ghost.choices() > 1;
    }

    private static Capture describe(Playhead head, int[] committed) {
        Game game = head.game();
        Event event = game.events().stream()
                .filter(it -> it.type() == EventType.CAUGHT || it.type() == EventType.DEATH)
                .findFirst()
                .orElseThrow();
        GhostName ghost = requireNonNull(event.ghost());
        Tile place = new Tile(requireNonNull(event.x()), requireNonNull(event.y()));
        Integer line = head.line() == Recording.NO_LINE ? null : head.line();
        String message = "%s caught Pac-Man at %s after %s, %s."
                .formatted(
                        ghost.title(),
                        place,
                        Time.text(game.time()),
                        line == null ? "when your moves had run out" : "while line " + line + " was running");
        return new Capture(
                ghost, game.tick(), game.time(), place.x(), place.y(), line, committed[ghost.index()], message);
    }
}
