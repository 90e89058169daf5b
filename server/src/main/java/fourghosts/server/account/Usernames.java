package fourghosts.server.account;

import org.jdbi.v3.core.Handle;

/** Teachers and learners sign in on one form, so a username is unique among them all. */
public final class Usernames {
    private static final int LONGEST_STEM = 10;

    private Usernames() {}

    /** A free username from the learner's first name, such as "zoe473", that any keyboard can type. */
    public static String forLearner(Handle handle, String name) {
        String letters = Names.key(name.split(" ", 2)[0]).replaceAll("[^a-z]", "");
        String stem = letters.length() < 2 ? "player" : letters.substring(0, Math.min(letters.length(), LONGEST_STEM));
        // Each clash adds a digit.
        for (int digits = 3; ; digits++) {
            String username = stem + EasySecrets.digits(digits);
            if (!isTaken(handle, username)) {
                return username;
            }
        }
    }

    static boolean isTaken(Handle handle, String key) {
        return handle.createQuery("""
            SELECT id FROM learners WHERE username = :key
            UNION ALL SELECT id FROM teachers WHERE username_key = :key""")
                .bind("key", key)
                .mapTo(String.class)
                .findFirst()
                .isPresent();
    }
}
