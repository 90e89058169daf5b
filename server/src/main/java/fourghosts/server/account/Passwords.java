package fourghosts.server.account;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import org.springframework.security.crypto.bcrypt.BCrypt;

/** Teachers' passwords, hashed with bcrypt. Spaces around one are ignored. */
final class Passwords {
    private static final int SHORTEST = 8;
    private static final int BCRYPT_MAX_BYTES = 72;

    private Passwords() {}

    static String hash(String typed) {
        if (typed.strip().length() < SHORTEST) {
            throw new Refusal("Choose a password of at least " + SHORTEST + " characters.");
        }
        if (bytes(typed).length > BCRYPT_MAX_BYTES) {
            throw new Refusal("That password is too long. The limit is 72 plain letters.");
        }
        return BCrypt.hashpw(bytes(typed), BCrypt.gensalt());
    }

    static boolean matches(String hash, String typed) {
        return bytes(typed).length <= BCRYPT_MAX_BYTES && BCrypt.checkpw(bytes(typed), hash);
    }

    private static byte[] bytes(String typed) {
        return Normalizer.normalize(typed.strip(), Normalizer.Form.NFKC).getBytes(StandardCharsets.UTF_8);
    }
}
