package fourghosts.lessons.script;

import java.util.List;

/**
 * A one-click repair. Its edits do not overlap, come in reading order, and all refer to the code as
 * it was before any of them.
 */
public record Fix(String label, List<Edit> edits) {
    public Fix {
        edits = List.copyOf(edits);
    }

    /** Replaces a range, counted like a {@link Problem}'s; an empty range inserts. */
    public record Edit(int line, int column, int endLine, int endColumn, String text) {}
}
