package fourghosts.server.work;

import fourghosts.server.account.Access;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.http.Json;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/** What a learner's lesson page asks and tells while it is open. */
public record LessonPanelRoutes(LessonPanels panels, WorkBook book, Attempts attempts, LessonAccess lessons)
        implements Routes {
    private static final String PATH = "/api/work/{lessonId}";

    private record Hand(boolean raised) {}

    private record BestRun(String code, int stars) {}

    private record Best(@Nullable BestRun best) {}

    @Override
    public void register(Router router) {
        router.get(PATH, Access.LEARNER, this::tellNews);
        router.get(PATH + "/best", Access.LEARNER, this::tellBest);
        router.put(PATH + "/hand", Access.LEARNER, ctx -> {
            lessons.require(ctx, ctx.pathParam("lessonId"));
            book.setHand(key(ctx), Json.body(ctx, Hand.class).raised());
            tellNews(ctx);
        });
    }

    private void tellNews(Context ctx) {
        ctx.json(panels.news(Access.account(ctx), ctx.pathParam("lessonId")));
    }

    private void tellBest(Context ctx) {
        ctx.json(new Best(attempts.best(key(ctx))
                .filter(Attempt::passed)
                .map(attempt -> new BestRun(attempt.code(), attempt.stars()))
                .orElse(null)));
    }

    private static WorkKey key(Context ctx) {
        return new WorkKey(Access.account(ctx).id(), ctx.pathParam("lessonId"));
    }
}
