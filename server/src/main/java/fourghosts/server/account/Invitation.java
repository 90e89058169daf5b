package fourghosts.server.account;

import org.jspecify.annotations.Nullable;

/**
 * A link that works once.
 *
 * @param teacher whose password it resets; null if it creates an account
 */
public record Invitation(String token, Kind kind, @Nullable Teacher teacher) {
    public enum Kind {
        SETUP,
        TEACHER,
        RESET
    }

    public String path() {
        return (kind == Kind.SETUP ? "/setup/" : "/invite/") + token;
    }
}
