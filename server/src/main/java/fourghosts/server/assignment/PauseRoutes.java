package fourghosts.server.assignment;

import fourghosts.server.account.Access;
import fourghosts.server.account.Account;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;

/** Pausing a class, which stops its learners running code, sharing and taking hints. Drafts are still saved. */
public record PauseRoutes(Pauses pauses, ClassAccess access) implements Routes {
    private record Pause(boolean paused) {}

    @Override
    public void register(Router router) {
        router.before(PauseRoutes::refuseWhilePaused);
        router.get(
                "/api/pause",
                Access.SIGNED_IN,
                ctx -> ctx.json(new Pause(Access.account(ctx).paused())));
        router.put("/api" + ClassAccess.CLASS + "/pause", access.teacherOfClass(), ctx -> {
            Pause wish = Json.body(ctx, Pause.class);
            pauses.set(ClassAccess.schoolClass(ctx).id(), wish.paused());
            ctx.json(wish);
        });
    }

    private static void refuseWhilePaused(Context ctx) {
        if (ctx.method().equals(HandlerType.POST)
                && ctx.path().startsWith("/api/")
                && Access.find(ctx).filter(Account::paused).isPresent()) {
            throw ApiException.conflict("Your teacher has paused the class. Your code is safe.");
        }
    }
}
