package fourghosts.server.exercise;

import fourghosts.engine.world.BuiltInMaze;
import fourghosts.engine.world.BuiltInMazes;
import fourghosts.engine.world.WorldReader;
import fourghosts.server.classes.Classes;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.sandbox.Purpose;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The builder's page, and saving, checking, releasing and re-marking what is made there. */
public record BuilderRoutes(
        ExerciseAccess access, Exercises exercises, Reviewer reviewer, Remarks remarks, Classes classes, Pages pages)
        implements Routes {

    public record View(Exercise exercise, String dataJson) {}

    /** @param mazes the rows of the built-in mazes, to paint on */
    private record PageData(
            String id, int revision, Design design, Map<String, List<String>> mazes, List<ClassLink> classes) {}

    private record ClassLink(String name, String path) {}

    /** @param overwrite whether the teacher has chosen this design over one that was saved elsewhere */
    private record Save(int revision, @Nullable Design design, boolean overwrite) {}

    private record Saved(int revision) {}

    private record Remarked(int outdated) {}

    @Override
    public void register(Router router) {
        router.get(ExerciseAccess.PAGE, access, this::show);
        router.put(ExerciseAccess.API, access, this::save);
        router.post(ExerciseAccess.API + "/review", access, ctx -> review(ctx, false));
        router.post(ExerciseAccess.API + "/release", access, ctx -> review(ctx, true));
        router.post(ExerciseAccess.API + "/remarks", access, this::remark);
    }

    private void show(Context ctx) {
        Exercise exercise = ExerciseAccess.exercise(ctx);
        Map<String, List<String>> mazes = BuiltInMazes.ALL.stream()
                .map(BuiltInMaze::name)
                .collect(Collectors.toMap(
                        name -> name,
                        name -> WorldReader.read(Map.of("maze", name)).maze().rows()));
        List<ClassLink> links = classes.taughtBy(exercise.teacherId()).stream()
                .map(Classes.Summary::schoolClass)
                .filter(each -> !each.archived())
                .map(each -> new ClassLink(each.name(), each.path()))
                .toList();
        var data = new PageData(exercise.id(), exercise.revision(), exercises.design(exercise), mazes, links);
        pages.render(ctx, "exercise/builder.jte", new View(exercise, Json.write(data)));
    }

    private void save(Context ctx) {
        Exercise exercise = ExerciseAccess.exercise(ctx);
        Save save = Json.body(ctx, Save.class);
        int replaced = save.overwrite() ? exercise.revision() : save.revision();
        ctx.json(new Saved(exercises
                .save(exercise, replaced, Json.required(save.design(), "design"))
                .orElseThrow(() -> ApiException.conflict("This exercise has been changed in another tab."))));
    }

    /** A sound design is released at once, unless learners have the exercise: then only when the teacher asks. */
    private void review(Context ctx, boolean asked) {
        Exercise exercise = ExerciseAccess.exercise(ctx);
        Review review = reviewer.review(ctx, exercise, exercises.design(exercise));
        boolean inUse = exercises.isInUse(exercise);
        boolean mayRelease = asked || !inUse || !exercise.isReady();
        boolean released = review.sound()
                .filter(lesson ->
                        Exercises.isReleased(exercise, lesson) || (mayRelease && exercises.release(exercise, lesson)))
                .isPresent();
        int outdated = inUse
                ? remarks.outdated(exercises.find(exercise.id()).orElse(exercise))
                        .size()
                : 0;
        ctx.json(Standing.of(review, inUse, released, outdated));
    }

    private void remark(Context ctx) {
        ctx.json(new Remarked(remarks.remarkSome(ExerciseAccess.exercise(ctx), reviewer.runner(ctx, Purpose.RUN))));
    }
}
