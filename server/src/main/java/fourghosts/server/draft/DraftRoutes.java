package fourghosts.server.draft;

import fourghosts.server.account.Access;
import fourghosts.server.account.Account;
import fourghosts.server.http.Json;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/** Saving and fetching one's own drafts. */
public record DraftRoutes(Drafts drafts, Listener listener) implements Routes {
    /** Hears, every few minutes at most, that a learner is writing code in a lesson. */
    public interface Listener {
        void writing(String learnerId, String lessonId);
    }

    private record Latest(@Nullable Draft draft) {}

    @Override
    public void register(Router router) {
        router.get(
                "/api/drafts",
                Access.SIGNED_IN,
                ctx -> reply(
                        ctx,
                        new Latest(drafts.latest(Access.account(ctx).id(), name(ctx))
                                .orElse(null))));
        router.get(
                "/api/drafts/history",
                Access.SIGNED_IN,
                ctx -> reply(ctx, drafts.history(Access.account(ctx).id(), name(ctx))));
        router.put("/api/drafts", Access.SIGNED_IN, this::save);
    }

    private void save(Context ctx) {
        Account owner = Access.account(ctx);
        Edit edit = Json.body(ctx, Edit.class);
        reply(ctx, drafts.save(owner, edit, () -> {
            if (owner.isLearner() && edit.isOfLesson()) {
                listener.writing(owner.id(), edit.name());
            }
        }));
    }

    /** The usual writer would lose half a surrogate pair, and code must come back as it was sent. */
    private static void reply(Context ctx, Object body) {
        ctx.contentType(ContentType.JSON).result(Json.write(body));
    }

    private static String name(Context ctx) {
        return Edit.checkName(ctx.queryParam("name"));
    }
}
