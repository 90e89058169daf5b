package fourghosts.lessons.fact;

import java.util.Locale;

/** Numbers as a sentence has them. */
public final class Counts {
    private Counts() {}

    /** "1 dot", "3,000 points". */
    public static String count(int number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
