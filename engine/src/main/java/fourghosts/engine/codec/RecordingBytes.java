package fourghosts.engine.codec;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.game.Game;
import fourghosts.engine.replay.Recording;
import java.util.ArrayDeque;
import java.util.Deque;

/** A recording as a list of entries in the order in which its builder would take them. */
final class RecordingBytes {
    /** Tags 0 to 4 are moves. */
    private static final int LINE = 5;

    private static final int AIM = 6;
    private static final int PRINT = 7;
    private static final int MARK = 8;
    private static final int ANSWER = 9;
    private static final int END = 10;

    private RecordingBytes() {}

    static void write(ByteSink out, Recording recording) {
        Deque<Recording.Aim> aims = new ArrayDeque<>(recording.aims());
        Deque<Recording.Print> prints = new ArrayDeque<>(recording.prints());
        Deque<Recording.Mark> marks = new ArrayDeque<>(recording.marks());
        for (int tick = 0; tick <= recording.ticks(); tick++) {
            if (tick > 0) {
                writeMove(out, recording, tick);
            }
            while (!aims.isEmpty() && aims.getFirst().tick() == tick) {
                Recording.Aim aim = aims.removeFirst();
                out.unsigned(AIM);
                out.unsigned(aim.ghost().index());
                out.signed(aim.x());
                out.signed(aim.y());
            }
            while (!prints.isEmpty() && prints.getFirst().tick() == tick) {
                out.unsigned(PRINT);
                out.text(prints.removeFirst().text());
            }
            while (!marks.isEmpty() && marks.getFirst().tick() == tick) {
                Recording.Mark mark = marks.removeFirst();
                out.unsigned(MARK);
                out.signed(mark.x());
                out.signed(mark.y());
                out.text(mark.colour());
            }
        }
        String answer = recording.answer();
        if (answer != null) {
            out.unsigned(ANSWER);
            out.text(answer);
        }
        out.unsigned(END);
    }

    private static void writeMove(ByteSink out, Recording recording, int tick) {
        if (recording.line(tick) != recording.line(tick - 1)) {
            out.unsigned(LINE);
            out.unsigned(recording.line(tick));
        }
        out.unsigned(recording.move(tick).index());
    }

    static Recording read(ByteSource in) {
        Recording.Builder builder = Recording.builder();
        int line = Recording.NO_LINE;
        for (int tag = in.upTo(END); tag != END; tag = in.upTo(END)) {
            switch (tag) {
                case LINE -> line = in.upTo(Integer.MAX_VALUE);
                case AIM -> readAim(in, builder);
                case PRINT -> builder.print(in.text());
                case MARK -> builder.mark((int) in.signed(), (int) in.signed(), in.text());
                case ANSWER -> builder.answer(in.text());
                default -> builder.move(Move.at(tag), line);
            }
        }
        return builder.build();
    }

    private static void readAim(ByteSource in, Recording.Builder builder) {
        GhostName ghost = GhostName.ALL.get(in.upTo(GhostName.ALL.size() - 1));
        long x = in.signed();
        long y = in.signed();
        if (!Game.isAimInRange(x, y)) {
            throw CodecException.damaged();
        }
        builder.aim(ghost, (int) x, (int) y);
    }
}
