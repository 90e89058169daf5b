package fourghosts.server.worksheet;

import java.util.List;
import java.util.Locale;

/** One learner's page. The name is empty on a sheet for anyone. */
public record Sheet(String name, List<Item> items) {

    /** Comes from the questions, and is printed on the sheet and in the key, so that a mismatch shows. */
    public String code() {
        int hash = items.stream()
                .map(item -> item.question().prompt() + item.question().answer())
                .toList()
                .hashCode();
        return String.format(Locale.ROOT, "%06d", Math.floorMod(hash, 1_000_000));
    }
}
