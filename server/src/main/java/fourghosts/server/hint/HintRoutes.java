package fourghosts.server.hint;

import fourghosts.engine.codec.Codec;
import fourghosts.engine.replay.Replay;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.script.Permissions;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.course.LessonGrant;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Clients;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Json;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The solver's hint on a learner's own run. */
public record HintRoutes(LessonAccess lessons, HeavyQueue heavy) implements Routes {

    private record HintRequest(
            @Nullable String replay, @Nullable String lesson) {}

    @Override
    public void register(Router router) {
        router.post("/api/hints", AccessRule.PUBLIC, this::hint);
    }

    private void hint(Context ctx) {
        HintRequest request = Json.body(ctx, HintRequest.class);
        Optional<LessonGrant> grant = Optional.ofNullable(request.lesson()).map(id -> lessonWithHints(ctx, id));
        Optional<Lesson> lesson = grant.map(LessonGrant::lesson);
        Replay replay = Codec.fromText(Json.required(request.replay(), "replay"));
        if (!replay.recording().steeredGhosts().isEmpty()
                || !replay.secretGhosts().isEmpty()) {
            throw ApiException.conflict(
                    "A script steers a ghost in this run, so the solver cannot tell what it would do.");
        }
        if (replay.recording().ticks() > Permissions.DEFAULT_MAX_TICKS) {
            throw ApiException.tooLarge("Hints are for runs of up to " + Permissions.DEFAULT_MAX_TICKS + " ticks.");
        }
        var adviser = new Adviser(replay);
        ctx.json(heavy.run(Clients.key(ctx), () -> lesson.map(adviser::inLesson).orElseGet(adviser::inPlayground)));
        grant.ifPresent(given -> lessons.solverHintShown(ctx, given));
    }

    private LessonGrant lessonWithHints(Context ctx, String id) {
        LessonGrant grant = lessons.require(ctx, id);
        if (!grant.policy().hints()) {
            throw ApiException.forbidden("Hints are switched off for this lesson.");
        }
        if (!grant.lesson().offersRouteHints()) {
            throw ApiException.conflict("This lesson is not about finding a route, so the solver has no hint for it.");
        }
        return grant;
    }
}
