package fourghosts.server.sandbox.js;

import fourghosts.server.language.Position;
import fourghosts.server.language.Thrown;
import org.jspecify.annotations.Nullable;

/** How a script ended. */
public sealed interface Ending {
    /** It ran to its last line. */
    record Completed() implements Ending {}

    /** It was stopped from outside. */
    record Halted(Halt.Reason reason, @Nullable Position position) implements Ending {}

    /** It threw something and did not catch it. */
    record Threw(Thrown thrown) implements Ending {}

    /** It used a command wrongly and did not catch the error. */
    record Mistaken(
            Mistake mistake, String command, @Nullable Position position) implements Ending {}
}
