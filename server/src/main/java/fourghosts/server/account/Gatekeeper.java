package fourghosts.server.account;

import fourghosts.server.account.SessionCookie.Session;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.BaseUrl;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.http.Visitor;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import java.util.Optional;

/**
 * Works out who is behind each request. One that may change something counts as its cookie's owner
 * only if it also carries the page's token; without, it is a visitor's, so the public API needs none.
 */
public final class Gatekeeper implements Routes {
    private static final String ACCOUNT = "account";
    private static final String UNPROVEN = "unproven";

    private final SessionCookie cookie;

    public Gatekeeper(SessionCookie cookie) {
        this.cookie = cookie;
    }

    @Override
    public void register(Router router) {
        router.before(this::identify);
    }

    static Optional<Account> account(Context ctx) {
        return Optional.ofNullable(ctx.attribute(ACCOUNT));
    }

    static boolean isApi(Context ctx) {
        return ctx.path().startsWith("/api/");
    }

    static void refuseIfUnproven(Context ctx) {
        if (ctx.attribute(UNPROVEN) != null) {
            throw ApiException.forbidden("That form is out of date. Go back, reload the page and try again.");
        }
    }

    private void identify(Context ctx) {
        boolean reading = ctx.method().equals(HandlerType.GET);
        if (!reading && !isApi(ctx) && isFromAnotherSite(ctx)) {
            throw ApiException.forbidden(
                    "That form came from another site. Behind a proxy, start the server with --base-url.");
        }
        Optional<Session> session = cookie.find(ctx);
        String header = ctx.header("X-CSRF-Token");
        // A page that believes itself signed in must not have its work taken as a visitor's, or as
        // that of whoever signed in next.
        if (header != null
                && session.filter(found -> Tokens.same(found.csrfToken(), header))
                        .isEmpty()) {
            throw ApiException.unauthorized("You have been signed out. Sign in again to carry on.");
        }
        session.ifPresent(found -> {
            if (reading || header != null || hasTokenField(ctx, found)) {
                attach(ctx, found);
            } else {
                ctx.attribute(UNPROVEN, true);
            }
        });
    }

    private static boolean hasTokenField(Context ctx, Session session) {
        return !isApi(ctx) && Tokens.same(session.csrfToken(), Form.field(ctx, "csrf"));
    }

    private static void attach(Context ctx, Session session) {
        Account account = session.account();
        ctx.attribute(ACCOUNT, account);
        new Visitor(account.id(), account.name(), account.homePath(), account.isLearner() ? "My work" : "Classes")
                .attach(ctx, session.csrfToken());
    }

    /** This also guards the forms that come before any session, such as signing in. */
    private static boolean isFromAnotherSite(Context ctx) {
        // Browsers send the first header only over HTTPS and to localhost.
        String site = ctx.header("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        String origin = ctx.header(Header.ORIGIN);
        return origin != null && !origin.endsWith("://" + ctx.host()) && !origin.equals(BaseUrl.of(ctx));
    }
}
