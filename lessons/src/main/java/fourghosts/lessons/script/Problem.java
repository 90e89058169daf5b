package fourghosts.lessons.script;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An error, limit or warning, worded for the learner. Lines and columns count from 1, in UTF-16
 * units of the code as typed; the end is exclusive. They are null where the place is unknown.
 */
public record Problem(
        Kind kind,
        @Nullable Integer line,
        @Nullable Integer column,
        @Nullable Integer endLine,
        @Nullable Integer endColumn,
        String message,
        @Nullable Fix fix) {

    /** What went wrong; written in lower case on the wire. */
    public enum Kind {
        BLANK,
        SYNTAX,
        NAME,
        ARGUMENT,
        RUNTIME,
        STATEMENTS,
        TICKS,
        DEPTH,
        MEMORY,
        TIME,
        WARNING;

        /** Whether a run that ends this way has the outcome "limit" rather than "error". */
        public boolean isLimit() {
            return switch (this) {
                case STATEMENTS, TICKS, DEPTH, MEMORY, TIME -> true;
                case BLANK, SYNTAX, NAME, ARGUMENT, RUNTIME, WARNING -> false;
            };
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A problem with no known place. */
    public static Problem of(Kind kind, String message) {
        return new Problem(kind, null, null, null, null, message, null);
    }

    /** A problem of which only the line is known. */
    public static Problem onLine(Kind kind, int line, String message) {
        return new Problem(kind, line, null, null, null, message, null);
    }

    public Problem withFix(@Nullable Fix offered) {
        return new Problem(kind, line, column, endLine, endColumn, message, offered);
    }
}
