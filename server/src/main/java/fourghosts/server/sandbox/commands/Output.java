package fourghosts.server.sandbox.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourghosts.engine.Tile;
import fourghosts.engine.replay.Recording;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.Position;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts prints and marks in a recording until their limits, and then warns once for each. */
final class Output {
    private static final int LINES = 1_000;
    private static final int BYTES = 100_000;
    private static final int MARKS = 20_000;

    /** A raised tick limit raises these too, but no further than a worker has memory for. */
    private static final double LARGEST_SCALE = 50;

    private final Recording.Builder recording;
    private final List<Problem> warnings = new ArrayList<>();
    private final int mostMarks;
    private int linesLeft;
    private int bytesLeft;
    private int marks;
    private boolean cut;

    Output(Recording.Builder recording, Permissions permissions) {
        this.recording = recording;
        double raised = (double) permissions.maxTicks() / Permissions.DEFAULT_MAX_TICKS;
        double scale = Math.max(1, Math.min(LARGEST_SCALE, raised));
        linesLeft = (int) (LINES * scale);
        bytesLeft = (int) (BYTES * scale);
        mostMarks = (int) (MARKS * scale);
    }

    boolean isCut() {
        return cut;
    }

    /** Enough of a line to tell that it does not fit. */
    int lettersWorthReading() {
        return bytesLeft + 2;
    }

    void print(String line, Supplier<@Nullable Position> caller) {
        if (cut) {
            return;
        }
        int bytes = line.getBytes(UTF_8).length;
        cut = linesLeft == 0 || bytes > bytesLeft;
        if (!cut) {
            recording.print(line);
            linesLeft--;
            bytesLeft -= bytes;
            return;
        }
        if (linesLeft > 0 && bytesLeft > 0) {
            recording.print(startThatFits(line));
        }
        warn(Wording.text("cut.output"), caller.get());
    }

    void mark(Tile tile, String colour, Supplier<@Nullable Position> caller) {
        if (++marks <= mostMarks) {
            recording.mark(tile.x(), tile.y(), colour);
        } else if (marks == mostMarks + 1) {
            warn(Wording.text("cut.marks", mostMarks), caller.get());
        }
    }

    void answer(String json) {
        recording.answer(json);
    }

    List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    private String startThatFits(String line) {
        CharBuffer letters = CharBuffer.wrap(line);
        var unused = UTF_8.newEncoder().encode(letters, ByteBuffer.allocate(bytesLeft), true);
        return line.substring(0, letters.position());
    }

    private void warn(String message, @Nullable Position position) {
        warnings.add(
                position == null
                        ? Problem.of(Problem.Kind.WARNING, message)
                        : Problem.onLine(Problem.Kind.WARNING, position.line(), message));
    }
}
