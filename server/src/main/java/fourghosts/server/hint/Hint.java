package fourghosts.server.hint;

import fourghosts.engine.Direction;
import fourghosts.engine.Move;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.solver.Command;
import fourghosts.engine.solver.WayOut;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The solver's advice on a run. It gives away one turn, never the route.
 *
 * @param tick the last moment with a way out
 * @param line the last line that the advice keeps
 */
record Hint(
        String message,
        @Nullable Integer tick,
        @Nullable Integer line,
        @Nullable Direction direction) {

    static Hint saying(String message) {
        return new Hint(message, null, null, null);
    }

    /** Words a way out that begins no later than the script's last move. */
    static Hint of(Replay replay, WayOut way, int lastMoment) {
        int line = replay.recording().line(way.tick());
        Integer keptLine = line == Recording.NO_LINE ? null : line;
        String advice = way.moves().isEmpty() ? "stopping" : opening(Command.of(way.moves()));
        String message = way.tick() == 0
                ? "Begin by " + advice + "."
                : "Your route is safe %s. From there, try %s.".formatted(place(replay, way.tick()), advice);
        Direction direction = way.moves().stream()
                .map(Move::direction)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return new Hint(message, lastMoment, keptLine, direction);
    }

    /** A line that goes on, or comes round again, does not say by itself where Pac-Man is. */
    private static String place(Replay replay, int tick) {
        Recording recording = replay.recording();
        int line = recording.line(tick);
        String tile = "as far as " + replay.gameAt(tick).pac();
        if (line == Recording.NO_LINE) {
            return tile;
        }
        boolean runsOn =
                IntStream.rangeClosed(tick + 1, recording.ticks()).anyMatch(later -> recording.line(later) == line);
        return "up to line " + line + (runsOn ? ", " + tile : "");
    }

    private static String opening(List<Command> commands) {
        Command first = commands.get(0);
        if (first.move() != Move.STAY) {
            return "going " + first.move();
        }
        String wait = "waiting for " + first.ticks() + (first.ticks() == 1 ? " tick" : " ticks");
        return commands.size() == 1
                ? wait
                : wait + " and then going " + commands.get(1).move();
    }
}
