package fourghosts.server.reference;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One script command, for a learner.
 *
 * @param summary plain text
 * @param details more about it, with code between backticks
 * @param prints what the example prints on the classic maze
 */
public record CommandDescription(
        String name,
        String group,
        String signature,
        String summary,
        @Nullable String details,
        String example,
        List<String> prints) {
    public CommandDescription {
        example = example.strip();
        prints = List.copyOf(Objects.requireNonNullElse(prints, List.of()));
    }

    /** The details cut at their backticks: prose first, then code and prose by turns. */
    public List<String> detailPieces() {
        return details == null ? List.of() : List.of(details.split("`", -1));
    }
}
