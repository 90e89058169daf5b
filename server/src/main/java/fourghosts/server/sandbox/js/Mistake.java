package fourghosts.server.sandbox.js;

import fourghosts.lessons.script.Problem;
import fourghosts.server.language.CallSite;
import java.util.function.Function;

/** A command was used wrongly. The script meets it as a TypeError, which it may catch. */
public final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Function<CallSite, Problem> placing;

    /** {@code placing} says what to underline and offer, should the script not catch it. */
    public Mistake(String message, Function<CallSite, Problem> placing) {
        super(message, null, false, false);
        this.placing = placing;
    }

    /** A mistake that underlines the whole call. */
    public static Mistake of(Problem.Kind kind, String message) {
        return new Mistake(message, call -> call.problem(kind, message));
    }

    public Problem at(CallSite call) {
        return placing.apply(call);
    }
}
