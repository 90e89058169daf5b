package fourghosts.server.account;

import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.RedirectResponse;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The rules that go by role. No reply under one of them may be stored. */
public enum Access implements AccessRule {
    /** For the ways in, which are public but may show what was typed. */
    ANYONE,
    SIGNED_IN,
    LEARNER,
    /** The administrator is one too. */
    TEACHER,
    ADMINISTRATOR;

    /** Who is asking, on a route that visitors may use too. */
    public static Optional<Account> find(Context ctx) {
        return Gatekeeper.account(ctx);
    }

    /** Who is asking. A visitor is sent to sign in. */
    public static Account account(Context ctx) {
        Gatekeeper.refuseIfUnproven(ctx);
        return find(ctx).orElseThrow(() -> askToSignIn(ctx));
    }

    @Override
    public void check(Context ctx) {
        ctx.header(Header.CACHE_CONTROL, "no-store");
        if (this == ANYONE) {
            return;
        }
        Role role = account(ctx).role();
        if (this == LEARNER && role != Role.LEARNER) {
            throw ApiException.forbidden("This is for learners, and you are signed in as a teacher.");
        }
        if (this == TEACHER && role == Role.LEARNER) {
            throw ApiException.forbidden("This is for teachers, and you are signed in as a learner.");
        }
        if (this == ADMINISTRATOR && role != Role.ADMINISTRATOR) {
            throw ApiException.forbidden("This is for the administrator.");
        }
    }

    private static RuntimeException askToSignIn(Context ctx) {
        if (Gatekeeper.isApi(ctx) || !ctx.method().equals(HandlerType.GET)) {
            return ApiException.unauthorized("You are not signed in. Sign in, then try again.");
        }
        ctx.header(Header.LOCATION, "/login?next=" + URLEncoder.encode(ctx.path(), StandardCharsets.UTF_8));
        return new RedirectResponse(HttpStatus.SEE_OTHER);
    }
}
