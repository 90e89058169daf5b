package fourghosts.server.review;

import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learner;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.run.RunStream;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.MarkRule;
import fourghosts.server.work.WorkKey;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.util.Objects;
import java.util.function.BiFunction;

/** A teacher's look at one learner in one lesson, and what they can do about it. */
public record ReviewRoutes(Reviews reviews, RunStream stream, ClassAccess access, Pages pages) implements Routes {
    private static final String PATH = ClassAccess.LEARNER + "/lessons/{lessonId}";

    public record View(Review review, Form form) {}

    @Override
    public void register(Router router) {
        router.get(PATH, access.teacherOfLearner(), Form.showing(this::show));
        router.get(
                "/api" + ClassAccess.LEARNER + "/attempts/{attemptId}/frames", access.teacherOfLearner(), this::replay);
        post(router, "/comments", this::comment);
        post(router, "/comments/{commentId}/delete", (ctx, key) -> {
            reviews.comments().delete(key, ctx.pathParam("commentId"));
            return "The comment is deleted.";
        });
        post(router, "/mark", this::mark);
        post(router, "/accept", (ctx, key) -> {
            reviews.book().setSentBack(key, false);
            return "It is no longer sent back.";
        });
        post(router, "/lower-hand", (ctx, key) -> {
            reviews.book().setHand(key, false);
            return "The hand is down.";
        });
    }

    /** The action returns a notice. The page comes back with the same attempt open. */
    private void post(Router router, String path, BiFunction<Context, WorkKey, String> action) {
        Handler act = ctx -> {
            Learner learner = ClassAccess.learner(ctx);
            var key = new WorkKey(learner.id(), reviews.lesson(ctx).id());
            String notice = action.apply(ctx, key);
            String open = reviews.attemptOf(learner, Objects.requireNonNullElse(ctx.queryParam("attempt"), ""))
                    .map(attempt -> "?attempt=" + attempt.id())
                    .orElse("");
            Form.done(ctx, key.reviewPath(learner.classId()) + open, notice);
        };
        router.post(PATH + path, access.teacherOfLearner(), Form.accepting(act, this::show));
    }

    private void show(Context ctx, Form form) {
        pages.render(ctx, "review/review.jte", new View(reviews.of(ctx), form));
    }

    private void replay(Context ctx) throws IOException {
        Attempt attempt = reviews.attemptOf(ClassAccess.learner(ctx), ctx.pathParam("attemptId"))
                .orElseThrow(() -> ApiException.notFound("This learner has no such attempt."));
        stream.send(ctx, attempt.run().open());
    }

    private String comment(Context ctx, WorkKey key) {
        reviews.comments().add(key, Access.account(ctx).name(), Form.field(ctx, "words"));
        if (!Form.posted(ctx).has("sendBack")) {
            return "Sent. It appears beside their code.";
        }
        reviews.book().setSentBack(key, true);
        return "Sent back. It is on their list until they pass it again.";
    }

    private String mark(Context ctx, WorkKey key) {
        String typed = Form.field(ctx, "mark").strip();
        if (typed.isEmpty()) {
            reviews.book().setTeachersMark(key, null);
            return "The mark comes from their stars.";
        }
        if (!typed.matches("\\d{1,3}") || Integer.parseInt(typed) > MarkRule.FULL) {
            throw new Refusal("A mark is a whole number from 0 to " + MarkRule.FULL + ".");
        }
        reviews.book().setTeachersMark(key, Integer.parseInt(typed));
        return "Your mark now counts for this lesson.";
    }
}
