package fourghosts.server.classes;

import fourghosts.server.account.Names;
import java.util.Locale;
import org.apache.commons.lang3.RandomStringUtils;

/** What a learner types to join a class. There are 78 billion, so guessing one is hopeless. */
public record JoinCode(String text) {
    /** No vowels, so no words, and nothing that looks like something else. */
    private static final String ALPHABET = "CDFHJKMNPQRTVWXY2346789";

    private static final int HALF = 4;

    static JoinCode random() {
        return new JoinCode(RandomStringUtils.secure().next(2 * HALF, ALPHABET));
    }

    static JoinCode typed(String typed) {
        return new JoinCode(Names.key(typed).toUpperCase(Locale.ROOT));
    }

    /** In two groups, for reading off a board. */
    public String spaced() {
        return text.substring(0, HALF) + " " + text.substring(HALF);
    }

    public String path() {
        return "/join/" + text;
    }
}
