package fourghosts.engine.replay;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.game.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a script did: a move and its source line for each tick, with custom aims, prints and marks.
 * With its world this is the whole game. Immutable.
 */
public final class Recording {
    /** The line of a tick that no line of code caused. */
    public static final int NO_LINE = 0;

    /** A custom aim, which holds from the frame of this tick until the ghost's next one. */
    public record Aim(int tick, GhostName ghost, int x, int y) {}

    public record Print(int tick, String text) {}

    public record Mark(int tick, int x, int y, String colour) {}

    private final byte[] moves;
    private final int[] lines;
    private final List<Aim> aims;
    private final List<Print> prints;
    private final List<Mark> marks;
    private final @Nullable String answer;

    private Recording(
            byte[] moves, int[] lines, List<Aim> aims, List<Print> prints, List<Mark> marks, @Nullable String answer) {
        this.moves = moves;
        this.lines = lines;
        this.aims = List.copyOf(aims);
        this.prints = List.copyOf(prints);
        this.marks = List.copyOf(marks);
        this.answer = answer;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Just these moves, with no lines. */
    public static Recording of(List<Move> moves) {
        Builder builder = builder();
        moves.forEach(move -> builder.move(move, NO_LINE));
        return builder.build();
    }

    /** The number of moves. */
    public int ticks() {
        return moves.length;
    }

    /** The move that leads to the frame of this tick, from 1 to {@link #ticks}. */
    public Move move(int tick) {
        return Move.at(moves[tick - 1]);
    }

    /** The line that caused this tick; {@link #NO_LINE} for tick 0 and past the end. */
    public int line(int tick) {
        return tick >= 1 && tick <= lines.length ? lines[tick - 1] : NO_LINE;
    }

    public List<Move> moves() {
        return IntStream.rangeClosed(1, ticks()).mapToObj(this::move).toList();
    }

    /** In tick order, as are prints and marks. */
    public List<Aim> aims() {
        return aims;
    }

    public List<Print> prints() {
        return prints;
    }

    public List<Mark> marks() {
        return marks;
    }

    /** The last value given to {@code answer}, as JSON text. */
    public @Nullable String answer() {
        return answer;
    }

    public Set<GhostName> steeredGhosts() {
        Set<GhostName> steered = EnumSet.noneOf(GhostName.class);
        aims.forEach(aim -> steered.add(aim.ghost()));
        return steered;
    }

    /** This recording without the aims of any ghost but these. */
    public Recording steeringOnly(Set<GhostName> allowed) {
        List<Aim> kept =
                aims.stream().filter(aim -> allowed.contains(aim.ghost())).toList();
        return new Recording(moves, lines, kept, prints, marks, answer);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Recording that
                && Arrays.equals(moves, that.moves)
                && Arrays.equals(lines, that.lines)
                && aims.equals(that.aims)
                && prints.equals(that.prints)
                && marks.equals(that.marks)
                && Objects.equals(answer, that.answer);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(moves), aims, prints, marks, answer);
    }

    /** Writes a recording in order. Aims, prints and marks belong to the frame after the last move. */
    public static final class Builder {
        private byte[] moves = new byte[64];
        private int[] lines = new int[64];
        private int ticks;
        private final List<Aim> aims = new ArrayList<>();
        private final List<Print> prints = new ArrayList<>();
        private final List<Mark> marks = new ArrayList<>();
        private @Nullable String answer;

        private Builder() {}

        public int ticks() {
            return ticks;
        }

        public Builder move(Move move, int line) {
            if (ticks == moves.length) {
                moves = Arrays.copyOf(moves, ticks * 2);
                lines = Arrays.copyOf(lines, ticks * 2);
            }
            moves[ticks] = (byte) move.index();
            lines[ticks++] = Math.max(line, NO_LINE);
            return this;
        }

        /** A second aim for the same ghost and frame replaces the first. */
        public Builder aim(GhostName ghost, int x, int y) {
            if (!Game.isAimInRange(x, y)) {
                throw new IllegalArgumentException("An aim must lie within " + Game.MAX_AIM + " tiles");
            }
            for (int i = aims.size() - 1; i >= 0 && aims.get(i).tick() == ticks; i--) {
                if (aims.get(i).ghost() == ghost) {
                    aims.remove(i);
                }
            }
            aims.add(new Aim(ticks, ghost, x, y));
            return this;
        }

        public Builder print(String text) {
            prints.add(new Print(ticks, text));
            return this;
        }

        public Builder mark(int x, int y, String colour) {
            marks.add(new Mark(ticks, x, y, colour));
            return this;
        }

        public Builder answer(String json) {
            answer = json;
            return this;
        }

        /** What has been recorded so far; the builder can go on. */
        public Recording build() {
            return new Recording(Arrays.copyOf(moves, ticks), Arrays.copyOf(lines, ticks), aims, prints, marks, answer);
        }
    }
}
