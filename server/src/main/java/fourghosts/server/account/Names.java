package fourghosts.server.account;

import java.text.Collator;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** How typed and imported names are stored and compared. */
public final class Names {
    public static final int MAX_LENGTH = 100;

    /** Terminal colours and invisible marks, but not the joiners that Persian and emoji need. */
    private static final Pattern INVISIBLE = Pattern.compile("\\e\\[[\\d;]*m|[\\p{Cf}\\p{Cs}&&[^\\u200c\\u200d]]");

    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    /** Marks other than accents stay: in many scripts they are the vowels. */
    private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}\\p{M}]|\\p{InCombiningDiacriticalMarks}");

    private Names() {}

    /** One line with single spaces, composed accents and nothing invisible. */
    public static String tidy(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        return Normalizer.normalize(SPACE.matcher(visible).replaceAll(" "), Normalizer.Form.NFC)
                .strip();
    }

    /** What is left without case, accents, spaces and punctuation: equal keys mean the same text. */
    public static String key(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        return IGNORED.matcher(plain).replaceAll("");
    }

    /** Alphabetical order, in which É stands with E. */
    public static Comparator<String> order() {
        return Collator.getInstance(Locale.ENGLISH)::compare;
    }

    public static boolean isTooLong(String name) {
        return name.codePointCount(0, name.length()) > MAX_LENGTH;
    }

    /** The tidied name, or a {@link Refusal} that says what is wrong with it. */
    public static String required(String typed) {
        String name = tidy(typed);
        if (name.isEmpty()) {
            throw new Refusal("Type a name.");
        }
        if (isTooLong(name)) {
            throw new Refusal("A name can have at most " + MAX_LENGTH + " characters.");
        }
        return name;
    }
}
