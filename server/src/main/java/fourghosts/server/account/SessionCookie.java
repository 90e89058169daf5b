package fourghosts.server.account;

import io.javalin.http.Context;
import java.util.Optional;

/** Ties a browser to its session. */
public final class SessionCookie {
    private static final String SESSION = "fourghosts_session";
    private static final String BROWSER = "fourghosts_browser";

    record Session(Account account, String csrfToken) {}

    private final Sessions sessions;

    public SessionCookie(Sessions sessions) {
        this.sessions = sessions;
    }

    /** Always starts a new session, so that a cookie planted beforehand is worth nothing. */
    public void signIn(Context ctx, Account account) {
        token(ctx).ifPresent(sessions::close);
        Cookies.set(ctx, SESSION, sessions.open(account), Cookies.UNTIL_BROWSER_CLOSES);
    }

    void signOut(Context ctx) {
        token(ctx).ifPresent(sessions::close);
        Cookies.clear(ctx, SESSION);
        Cookies.clear(ctx, BROWSER);
    }

    Optional<Session> find(Context ctx) {
        return token(ctx).flatMap(token -> sessions.find(token)
                .map(account -> new Session(account, Tokens.hash("csrf " + token))));
    }

    /** Tells apart the browsers behind one address, for the sake of slowing only the one that guesses. */
    public static Throttle.Subject guesser(Context ctx) {
        String id = ctx.cookie(BROWSER);
        if (id == null) {
            id = Tokens.secret();
            Cookies.set(ctx, BROWSER, id, Cookies.UNTIL_BROWSER_CLOSES);
        }
        return Throttle.Subject.browser(id);
    }

    private static Optional<String> token(Context ctx) {
        return Optional.ofNullable(ctx.cookie(SESSION));
    }
}
