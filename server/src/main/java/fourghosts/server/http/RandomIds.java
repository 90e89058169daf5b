package fourghosts.server.http;

import org.apache.commons.lang3.RandomStringUtils;

/** Names that cannot be guessed. */
public final class RandomIds {
    /** No vowels, so that no word appears by chance, and no characters that look alike. */
    private static final String ALPHABET = "23456789bcdfghjkmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ";

    private RandomIds() {}

    /** Each character carries a little over five and a half bits. */
    public static String lettersAndDigits(int length) {
        return RandomStringUtils.secure().next(length, ALPHABET);
    }
}
