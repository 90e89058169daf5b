package fourghosts.server.exercise;

import fourghosts.engine.solver.Budget;
import fourghosts.engine.solver.Puzzle;
import fourghosts.engine.solver.Solution;
import fourghosts.engine.solver.Solver;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.lessons.source.LessonException;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.text.Markdown;
import fourghosts.server.hint.LessonScripts;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Clients;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Json;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.run.Run;
import fourghosts.server.run.RunStream;
import fourghosts.server.sandbox.Purpose;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;

/** What the builder asks about a design that it sends along: a play of it, a solution, and its words as a page. */
public final class PlayRoutes implements Routes {
    /** A few seconds of one core at most. */
    private static final Budget BUDGET = new Budget(5_000_000, 400_000);

    private record Solved(String script) {}

    private record Preview(String text, String tryThis, String task, List<String> hints) {}

    private final ExerciseAccess access;
    private final Reviewer reviewer;
    private final HeavyQueue heavy;

    public PlayRoutes(ExerciseAccess access, Reviewer reviewer, HeavyQueue heavy) {
        this.access = access;
        this.reviewer = reviewer;
        this.heavy = heavy;
    }

    @Override
    public void register(Router router) {
        router.post(ExerciseAccess.API + "/runs", access, this::play);
        router.post(ExerciseAccess.API + "/solution", access, this::solve);
        router.post(ExerciseAccess.API + "/preview", access, PlayRoutes::preview);
    }

    private void play(Context ctx) throws IOException {
        Lesson lesson = lesson(ctx);
        var submission = new Submission(lesson.solution().text(), true, 0, null);
        new RunStream(heavy).send(ctx, Run.inLesson(lesson, submission, reviewer.runner(ctx, Purpose.RUN)));
    }

    private void solve(Context ctx) {
        Lesson lesson = lesson(ctx);
        if (!lesson.isSolvedByMoves()) {
            throw refusal("The solver finds routes, and this goal asks for more. Write the solution yourself.");
        }
        Puzzle puzzle = Puzzle.of(lesson.world(), lesson.gameGoal()).using(LessonScripts.allowedMoves(lesson));
        Solution solution = heavy.run(Clients.key(ctx), () -> new Solver(1).solve(puzzle, BUDGET));
        if (!(solution instanceof Solution.Found found)) {
            throw refusal(
                    solution instanceof Solution.Impossible impossible
                            ? "It cannot be done. " + impossible.reason()
                            : "The solver found no route in the time it had. Drive one, or make the goal easier.");
        }
        ScriptRunner runner = reviewer.runner(ctx, Purpose.RUN);
        ctx.json(new Solved(LessonScripts.spellings(lesson, found.moves()).stream()
                .filter(script -> Reviewer.passes(lesson, script, runner))
                .findFirst()
                .orElseThrow(() -> refusal("A list of moves is not enough here. Write the solution yourself."))));
    }

    private static void preview(Context ctx) {
        Design design = Json.body(ctx, Design.class);
        ctx.json(new Preview(
                Markdown.html(design.file(LessonFiles.TEXT)),
                Markdown.html(design.text("try")),
                Markdown.inline(design.text("task")),
                design.hints().stream().map(Markdown::html).toList()));
    }

    private static Lesson lesson(Context ctx) {
        Design design = Json.body(ctx, Design.class);
        design.shownWorld();
        if (design.list("goal").isEmpty()) {
            throw refusal("There is no goal to play for yet. Place a flag or tick a goal.");
        }
        try {
            return design.lesson(ExerciseAccess.exercise(ctx).id());
        } catch (LessonException faulty) {
            throw refusal(faulty.fault().message());
        }
    }

    private static ApiException refusal(String why) {
        return new ApiException(HttpStatus.UNPROCESSABLE_CONTENT, why);
    }
}
