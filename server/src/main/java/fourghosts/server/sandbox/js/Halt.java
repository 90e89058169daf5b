package fourghosts.server.sandbox.js;

import fourghosts.server.language.Position;
import org.jspecify.annotations.Nullable;

/** Unwinds a script. It is no JavaScript error, so neither catch nor finally sees it. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final transient @Nullable Position position;

    /** Why a script may not go on. */
    public enum Reason {
        GAME_OVER,
        TICKS,
        DEPTH,
        STATEMENTS,
        MEMORY,
        TIME,
        /** The server wants the worker back. */
        STOPPED
    }

    Halt(Reason reason, @Nullable Position position) {
        super(reason.name(), null, false, false);
        this.reason = reason;
        this.position = position;
    }

    Reason reason() {
        return reason;
    }

    Ending ending() {
        return new Ending.Halted(reason, position);
    }
}
