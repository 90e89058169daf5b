package fourghosts.server.run;

import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.course.LessonGrant;
import fourghosts.server.course.LessonPolicy;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Clients;
import fourghosts.server.sandbox.Purpose;
import fourghosts.server.sandbox.Sandbox;
import io.javalin.http.Context;
import java.util.Optional;

/** Plays what a request asks for, within what its sender is allowed. */
public final class Runs {
    private final Sandbox sandbox;
    private final LessonAccess lessons;

    public Runs(Sandbox sandbox, LessonAccess lessons) {
        this.sandbox = sandbox;
        this.lessons = lessons;
    }

    public Optional<LessonGrant> lessonOf(Context ctx, RunRequest request) {
        return Optional.ofNullable(request.lesson()).map(id -> lessons.require(ctx, id));
    }

    public Run play(Context ctx, RunRequest request, Optional<LessonGrant> lesson) {
        boolean livePath = request.preview() && request.demo() == null;
        ScriptRunner runner =
                sandbox.runner(Clients.key(ctx), livePath ? Purpose.PREVIEW : Purpose.RUN, () -> Clients.hasLeft(ctx));
        if (lesson.isEmpty()) {
            return Run.inPlayground(request.code(), request.fixedWorld(), runner);
        }
        LessonPolicy policy = lesson.get().policy();
        // A preview of no code is how a page shows the world.
        if (livePath && !policy.livePath() && !request.code().isEmpty()) {
            throw ApiException.forbidden("The live path is switched off for this lesson.");
        }
        var submission = new Submission(request.code(), request.preview(), request.question(), request.demo());
        return Run.inLesson(lesson.get().lesson(), submission, runner).limitedBy(policy);
    }
}
