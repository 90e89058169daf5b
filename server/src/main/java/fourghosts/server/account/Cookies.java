package fourghosts.server.account;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;

/** Cookies that scripts cannot read and that other sites cannot post with. */
final class Cookies {
    static final int UNTIL_BROWSER_CLOSES = -1;

    private Cookies() {}

    static void set(Context ctx, String name, String value, int seconds) {
        var cookie = new Cookie(name, value);
        cookie.setMaxAge(seconds);
        cookie.setHttpOnly(true);
        cookie.setSameSite(SameSite.LAX);
        // Browsers drop a Secure cookie on plain HTTP, which is what a teacher's laptop serves.
        cookie.setSecure(SiteAddress.of(ctx).isHttps());
        ctx.cookie(cookie);
    }

    static void clear(Context ctx, String name) {
        set(ctx, name, "", 0);
    }
}
