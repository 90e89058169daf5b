package fourghosts.server.language.finding;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a learner probably meant. */
public final class Spelling {
    private static final int LONGEST_WORD = 40;

    private Spelling() {}

    /**
     * The closest name, ignoring capitals and underscores, if it is close enough to be a slip of the
     * fingers. Of equally close names the first wins.
     */
    public static Optional<String> nearest(String typed, Collection<String> names) {
        if (typed.length() > LONGEST_WORD) {
            return Optional.empty();
        }
        String word = plain(typed);
        String best = null;
        int bestCost = word.length() <= 1 ? 1 : word.length() <= 5 ? 3 : word.length() <= 8 ? 5 : 7;
        for (String name : names) {
            int cost = name.equals(typed) ? Integer.MAX_VALUE : cost(word, plain(name));
            if (cost < bestCost) {
                best = name;
                bestCost = cost;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Two for each wrong letter; swapped and doubled letters, the commonest slips, cost one. */
    private static int cost(String word, String name) {
        if (word.equals(name)) {
            return 0;
        }
        if (Math.abs(word.length() - name.length()) > 3 || name.length() <= 1) {
            return Integer.MAX_VALUE;
        }
        int edits = LevenshteinDistance.getDefaultInstance().apply(word, name);
        boolean sameLetters = letters(word).equals(letters(name));
        return sameLetters && edits <= 2 ? 1 : 2 * edits;
    }

    private static List<Integer> letters(String word) {
        return word.chars().distinct().sorted().boxed().toList();
    }

    /** The number that a word looks like, such as 10 for {@code lO}. */
    public static Optional<String> asDigits(String word) {
        return Optional.of(word.replaceAll("[Oo]", "0").replaceAll("[lI]", "1"))
                .filter(digits -> digits.matches("0|[1-9]\\d*"));
    }

    /** A name without its capitals and underscores. */
    public static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }
}
