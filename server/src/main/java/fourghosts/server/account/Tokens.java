package fourghosts.server.account;

import fourghosts.server.http.RandomIds;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.apache.commons.codec.digest.DigestUtils;

/** Text that cannot be guessed. */
public final class Tokens {
    private Tokens() {}

    public static String id() {
        return RandomIds.lettersAndDigits(16);
    }

    /** For cookies and links. */
    static String secret() {
        return RandomIds.lettersAndDigits(32);
    }

    /** What the database keeps of a token, so that a copy of it lets nobody in. */
    static String hash(String token) {
        return DigestUtils.sha256Hex(token);
    }

    /** Compares in a time that does not tell how much was right. */
    static boolean same(String one, String other) {
        return MessageDigest.isEqual(one.getBytes(StandardCharsets.UTF_8), other.getBytes(StandardCharsets.UTF_8));
    }
}
