package fourghosts.server.sandbox.js;

import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import fourghosts.server.language.Position;
import fourghosts.server.language.Thrown;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out from what a script threw how it ended. */
final class Endings {
    private static final int LONGEST_MESSAGE = 500;

    /** The interpreter's own limits, which it reports as RangeErrors. */
    private static final Map<String, Halt.Reason> LIMITS = Map.of(
            "Maximum call stack size exceeded",
            Halt.Reason.DEPTH,
            "cannot stringify objects nested that deep",
            Halt.Reason.DEPTH,
            "Invalid string length",
            Halt.Reason.MEMORY,
            "Maximum BigInt size exceeded",
            Halt.Reason.MEMORY,
            "Invalid typed array length",
            Halt.Reason.MEMORY,
            "Array buffer allocation failed",
            Halt.Reason.MEMORY);

    /** Given up when a script may have filled the heap, to leave room for clearing it away. */
    private static byte @Nullable [] headroom;

    private final Positions positions;
    private final Meter meter;

    Endings(Positions positions, Meter meter) {
        this.positions = positions;
        this.meter = meter;
    }

    /** A JavaScript error that carries a mistake, out of the script's sight. */
    static RuntimeException asError(Ending.Mistaken mistaken) {
        return JSException.create(JSErrorType.TypeError, mistaken.mistake().getMessage(), new Carrier(mistaken), null);
    }

    Ending of(Runnable script) {
        if (headroom == null) {
            headroom = new byte[2 << 20];
        }
        try {
            try {
                script.run();
                return new Ending.Completed();
            } catch (GraalJSException error) {
                // Describing an error can run more of the script, which may meet any limit.
                return ofError(error);
            }
        } catch (Halt halt) {
            headroom = halt.reason() == Halt.Reason.GAME_OVER ? headroom : null;
            return halt.ending();
        } catch (StackOverflowError overflow) {
            return halted(Halt.Reason.DEPTH);
        } catch (OutOfMemoryError full) {
            headroom = null;
            return halted(Halt.Reason.MEMORY);
        }
    }

    private Ending ofError(GraalJSException error) {
        if (error.getCause() instanceof Carrier carrier) {
            return carrier.mistaken;
        }
        Position thrownAt = positions.of(error);
        Position position = thrownAt == null ? meter.position() : thrownAt;
        Thrown thrown = describe(new JsValue(error.getErrorObject()), position);
        Halt.Reason limit =
                thrown.name().equals("RangeError") ? LIMITS.get(thrown.message().split(":", 2)[0]) : null;
        if (limit == Halt.Reason.DEPTH) {
            // A stack that overflows inside a built-in is reported at the start of the script.
            return halted(limit);
        }
        return limit == null ? new Ending.Threw(thrown) : new Ending.Halted(limit, position);
    }

    private static Thrown describe(JsValue value, @Nullable Position position) {
        try {
            return value.raw() instanceof JSErrorObject
                    ? new Thrown(
                            value.field("name").text(LONGEST_MESSAGE),
                            value.field("message").text(LONGEST_MESSAGE),
                            position)
                    : new Thrown("", Printer.line(List.of(value), LONGEST_MESSAGE), position);
        } catch (GraalJSException getterThrew) {
            return new Thrown("", "", position);
        }
    }

    private Ending halted(Halt.Reason reason) {
        return new Ending.Halted(reason, meter.position());
    }

    private static final class Carrier extends Exception {
        private static final long serialVersionUID = 1;

        private final transient Ending.Mistaken mistaken;

        Carrier(Ending.Mistaken mistaken) {
            super(null, null, false, false);
            this.mistaken = mistaken;
        }
    }
}
