package fourghosts.server.run;

import fourghosts.engine.GhostName;
import fourghosts.engine.WorldException;
import fourghosts.engine.codec.Codec;
import fourghosts.engine.codec.CodecException;
import fourghosts.engine.explain.Explanation;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.rules.Rules;
import fourghosts.engine.world.BuiltInMaze;
import fourghosts.engine.world.BuiltInMazes;
import fourghosts.engine.world.GhostStart;
import fourghosts.lessons.judge.NoSuchDemoException;
import fourghosts.lessons.source.LessonException;
import fourghosts.server.course.LessonGrant;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.sandbox.BrokenLessonException;
import fourghosts.server.sandbox.SandboxBusyException;
import fourghosts.server.sandbox.SandboxFailureException;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The playground, running code, and explaining what the ghosts did. */
public final class RunRoutes implements Routes {
    private static final int FRAMES_EXPLAINED = 64;

    private record ExplanationRequest(@Nullable String replay, int from) {}

    private record Explanations(int from, List<List<Explanation>> frames) {}

    private record MazeChoice(String name, String title, Rules rules, List<GhostName> ghosts) {
        static MazeChoice of(BuiltInMaze maze) {
            return new MazeChoice(
                    maze.name(),
                    maze.title(),
                    maze.rules(),
                    maze.ghosts().stream().map(GhostStart::name).toList());
        }
    }

    private final Runs runs;
    private final RunStream stream;
    private final AttemptListener attempts;
    private final Pages pages;

    public RunRoutes(Runs runs, RunStream stream, AttemptListener attempts, Pages pages) {
        this.runs = runs;
        this.stream = stream;
        this.attempts = attempts;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get("/play", AccessRule.PUBLIC, ctx -> pages.render(ctx, "play/playground.jte"));
        router.get(
                "/api/mazes",
                AccessRule.PUBLIC,
                ctx -> ctx.json(BuiltInMazes.ALL.stream().map(MazeChoice::of).toList()));
        router.post("/api/runs", AccessRule.PUBLIC, this::run);
        router.post("/api/explanations", AccessRule.PUBLIC, RunRoutes::explain);

        router.translate(WorldException.class, e -> ApiException.badRequest(String.valueOf(e.getMessage())));
        router.translate(CodecException.class, e -> ApiException.badRequest(String.valueOf(e.getMessage())));
        router.translate(NoSuchDemoException.class, e -> ApiException.notFound("This lesson has no such example."));
        router.translate(
                LessonException.class,
                e -> new ApiException(
                        HttpStatus.UNPROCESSABLE_CONTENT, "This lesson has a fault that is not yours: " + e.fault()));
        router.translate(
                BrokenLessonException.class,
                e -> new ApiException(
                        HttpStatus.UNPROCESSABLE_CONTENT,
                        "One of this lesson's own scripts failed. It was not your mistake."));
        router.translate(
                SandboxBusyException.class,
                e -> ApiException.unavailable(String.valueOf(e.getMessage()), e.retryAfter()));
        router.translate(
                SandboxFailureException.class,
                e -> ApiException.unavailable(
                        "The server could not run your code just now. It was not your mistake.",
                        Duration.ofSeconds(1)));
    }

    private void run(Context ctx) throws IOException {
        RunRequest request = Json.body(ctx, RunRequest.class);
        Optional<LessonGrant> lesson = runs.lessonOf(ctx, request);
        Run run = runs.play(ctx, request, lesson);
        if (run.isAttempt()) {
            attempts.attempted(ctx, lesson.orElseThrow(), request, run);
        }
        stream.send(ctx, run);
    }

    private static void explain(Context ctx) {
        ExplanationRequest request = Json.body(ctx, ExplanationRequest.class);
        Replay replay = Codec.fromText(Json.required(request.replay(), "replay"));
        ctx.json(new Explanations(request.from(), replay.explain(request.from(), FRAMES_EXPLAINED)));
    }
}
