package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.nodes.Node;
import fourghosts.server.language.Position;
import org.jspecify.annotations.Nullable;

/**
 * Counts the statements and call depth of the job in progress. Unlike time or the size of a stack,
 * these are the same on every machine. Another thread may interrupt it or ask its position.
 */
public final class Meter {
    public static final int DEEPEST_CALL = 5_000;

    private long fuel;
    private long reserve;
    private Runnable onOutgrown = () -> {};
    private int depth;
    private @Nullable Node statement;
    private @Nullable Positions positions;
    private @Nullable Halt halted;
    private volatile Halt.@Nullable Reason interruption;

    /** Starts a job's budget. {@code outgrown} runs once, when its first part has been spent. */
    public void fill(long statements, long firstPart, Runnable outgrown) {
        fuel = Math.min(statements, firstPart);
        reserve = statements - fuel;
        onOutgrown = outgrown;
        interruption = null;
    }

    /** Charges work as if it were so many statements. */
    public void charge(long statements) {
        fuel -= statements;
        if (fuel < 0 || halted != null) {
            refuel();
        }
    }

    /** The halt to throw. Until the next script starts, anything that still runs throws it again. */
    public Halt halt(Halt.Reason reason) {
        if (halted == null) {
            Position position = reason == Halt.Reason.TICKS ? null : position();
            halted = new Halt(reason, position == null && positions != null ? positions.ofCaller() : position);
        }
        return halted;
    }

    /** The statement that the script started last, unless that was in code made by eval. */
    public @Nullable Position position() {
        return positions == null ? null : positions.of(statement);
    }

    void interrupt(Halt.Reason reason) {
        interruption = reason;
    }

    void throwIfInterrupted() {
        Halt.Reason reason = interruption;
        if (reason != null) {
            throw halt(reason);
        }
    }

    /** Forgets the script that has ended, so that its memory can be freed. */
    public void letGo() {
        positions = null;
        statement = null;
    }

    /** Gets ready for the next script of the same job. */
    void rewind(Positions next) {
        positions = next;
        halted = null;
        depth = 0;
    }

    void enterStatement(Node node) {
        charge(1);
        statement = node;
    }

    void enterCall() {
        if (++depth > DEEPEST_CALL) {
            throw halt(Halt.Reason.DEPTH);
        }
    }

    void leaveCall() {
        depth--;
    }

    private void refuel() {
        if (halted == null && reserve > 0) {
            fuel += reserve;
            reserve = 0;
            onOutgrown.run();
            throwIfInterrupted();
        }
        if (fuel < 0 || halted != null) {
            throw halt(Halt.Reason.STATEMENTS);
        }
    }
}
