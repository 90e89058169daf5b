package fourghosts.server.account;

import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.regex.Pattern;

/** Signing in and out. */
public final class LoginRoutes implements Routes {
    private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[\\w\\-./?=&%]*");

    private final Logins logins;
    private final SessionCookie cookie;
    private final Pages pages;

    public LoginRoutes(Logins logins, SessionCookie cookie, Pages pages) {
        this.logins = logins;
        this.cookie = cookie;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get("/login", Access.ANYONE, ctx -> show(ctx, new Form(ctx.queryParamMap(), null, null)));
        router.post("/login", Access.ANYONE, Form.accepting(this::signIn, this::show));
        router.post("/logout", Access.ANYONE, this::signOut);
        // Keeps the session alive while someone reads or types without asking the server anything.
        router.get("/api/session", Access.SIGNED_IN, ctx -> ctx.status(HttpStatus.NO_CONTENT));
        router.delete("/api/session", Access.SIGNED_IN, ctx -> cookie.signOut(ctx.status(HttpStatus.NO_CONTENT)));
    }

    private void show(Context ctx, Form form) {
        pages.render(ctx, "account/login.jte", form);
    }

    private void signIn(Context ctx) {
        Account account = logins.check(
                        List.of(Form.field(ctx, "username")), Form.field(ctx, "password"), SessionCookie.guesser(ctx))
                .orElseThrow(() -> new Refusal("That username and secret or password do not go together. Check both."));
        cookie.signIn(ctx, account);
        String next = Form.field(ctx, "next");
        // On a shared computer, the page that asked for a sign-in may have been a teacher's.
        boolean follow = LOCAL_PATH.matcher(next).matches() && !account.isLearner();
        Form.done(ctx, follow ? next : account.homePath());
    }

    private void signOut(Context ctx) {
        Gatekeeper.refuseIfUnproven(ctx);
        cookie.signOut(ctx);
        Form.done(ctx, "/login");
    }
}
