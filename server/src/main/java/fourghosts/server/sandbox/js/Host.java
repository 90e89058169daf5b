package fourghosts.server.sandbox.js;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands behind the commands that a script calls. */
public interface Host {
    /** The result of a command that has none. */
    Object UNDEFINED = new Object();

    /**
     * Carries out a command, or throws a {@link Mistake} or a {@link Halt}.
     *
     * @return {@link #UNDEFINED}, or a value that {@link JsValueMaker} can hand to the script
     */
    @Nullable
    Object call(String command, List<JsValue> arguments);

    /** What {@code Math.random} gives. */
    double random();

    /** Runs before the script's first line, and may end it as a command may. */
    default void beforeScript() {}

    /** Likewise after its last line, if it got that far. */
    default void afterScript() {}
}
