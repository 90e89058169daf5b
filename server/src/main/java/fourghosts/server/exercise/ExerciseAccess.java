package fourghosts.server.exercise;

import fourghosts.server.account.Access;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import io.javalin.http.Context;
import java.util.Objects;

/** Admits only the teacher who owns the exercise that the path names, and loads it. */
public record ExerciseAccess(Exercises exercises) implements AccessRule {
    static final String PAGE = "/exercises/{exerciseId}";
    static final String API = "/api" + PAGE;
    private static final String FOUND = "exercise";

    static Exercise exercise(Context ctx) {
        return Objects.requireNonNull(ctx.attribute(FOUND), "the route has no rule by exercise");
    }

    @Override
    public void check(Context ctx) {
        Access.TEACHER.check(ctx);
        ctx.attribute(
                FOUND,
                exercises
                        .findOwn(
                                ctx.pathParam("exerciseId"), Access.account(ctx).id())
                        .orElseThrow(() -> ApiException.forbidden(
                                "This is not one of your exercises. Its author can copy it to you.")));
    }
}
