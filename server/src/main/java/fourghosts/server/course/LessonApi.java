package fourghosts.server.course;

import fourghosts.lessons.Course;
import fourghosts.lessons.judge.NoSuchDemoException;
import fourghosts.lessons.predict.Quiz;
import fourghosts.lessons.predict.Still;
import fourghosts.lessons.source.LessonException;
import fourghosts.lessons.text.Markdown;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;

/** Lessons, their hints and their questions as JSON. */
public final class LessonApi implements Routes {
    private record Hint(int number, int of, String html) {}

    private final Course course;
    private final LessonAccess access;

    public LessonApi(Course course, LessonAccess access) {
        this.course = course;
        this.access = access;
    }

    @Override
    public void register(Router router) {
        router.get("/api/lessons", AccessRule.PUBLIC, this::list);
        router.get("/api/lessons/{id}", AccessRule.PUBLIC, this::describe);
        router.post("/api/lessons/{id}/hints/{number}", AccessRule.PUBLIC, this::revealHint);
        router.get("/api/lessons/{id}/rounds/{number}", AccessRule.PUBLIC, this::askRound);
        router.translate(NoSuchDemoException.class, missing -> ApiException.notFound(missing.getMessage()));
        router.translate(
                LessonException.class,
                faulty -> new ApiException(
                        HttpStatus.UNPROCESSABLE_CONTENT, "The lesson itself has a fault. " + faulty.getMessage()));
    }

    private void list(Context ctx) {
        ctx.json(course.lessons().stream().map(LessonLink::to).toList());
    }

    private void describe(Context ctx) {
        LessonGrant grant = grant(ctx);
        ctx.json(LessonView.of(grant, CoursePlace.in(course, grant.lesson().id())));
    }

    private void revealHint(Context ctx) {
        LessonGrant grant = grant(ctx);
        if (!grant.policy().hints()) {
            throw ApiException.forbidden("Your teacher has switched hints off for this lesson.");
        }
        List<String> hints = grant.lesson().guide().hints();
        int number = number(ctx);
        if (number < 1 || number > hints.size()) {
            throw ApiException.notFound("This lesson has no such hint.");
        }
        access.hintShown(ctx, grant, number);
        ctx.json(new Hint(number, hints.size(), Markdown.html(hints.get(number - 1))));
    }

    private void askRound(Context ctx) {
        Quiz quiz = grant(ctx).lesson().quiz();
        if (quiz == null) {
            throw ApiException.notFound("This lesson has no questions.");
        }
        ctx.json(quiz.round(number(ctx)).questions().stream().map(Still::of).toList());
    }

    private LessonGrant grant(Context ctx) {
        return access.require(ctx, ctx.pathParam("id"));
    }

    private static int number(Context ctx) {
        try {
            return Integer.parseInt(ctx.pathParam("number"));
        } catch (NumberFormatException notANumber) {
            throw ApiException.badRequest("The address must end in a whole number.");
        }
    }
}
