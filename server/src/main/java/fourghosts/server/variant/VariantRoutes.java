package fourghosts.server.variant;

import fourghosts.lessons.Lesson;
import fourghosts.lessons.judge.Submission;
import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Clients;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.run.Run;
import fourghosts.server.run.RunStream;
import fourghosts.server.sandbox.Purpose;
import fourghosts.server.sandbox.Sandbox;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The teacher's page of a class's variants, which also has them made, a few to a request. */
public record VariantRoutes(
        Variants variants,
        Catalogue catalogue,
        Assignments assignments,
        Learners learners,
        ClassAccess access,
        Sandbox sandbox,
        RunStream stream,
        Pages pages)
        implements Routes {
    private static final String OF_LESSON = "/variants/{lessonId}";
    private static final int AT_A_TIME = 5;

    /**
     * @param assignment one that asks for variants; null if none does
     * @param objection why this lesson has none
     */
    public record View(
            SchoolClass schoolClass,
            Lesson lesson,
            @Nullable Assignment assignment,
            @Nullable String objection,
            Form form) {}

    /** @param cards those of the learners from the one that was asked for */
    private record Batch(int total, List<VariantCard> cards) {}

    public static String path(String classId, String lessonId) {
        return "/classes/" + classId + "/variants/" + lessonId;
    }

    @Override
    public void register(Router router) {
        router.get(ClassAccess.CLASS + OF_LESSON, access.teacherOfClass(), Form.showing(this::show));
        router.post("/api" + ClassAccess.CLASS + OF_LESSON, access.teacherOfClass(), this::makeSome);
        router.get("/api" + ClassAccess.LEARNER + OF_LESSON + "/frames", access.teacherOfLearner(), this::play);
    }

    private void show(Context ctx, Form form) {
        Lesson lesson = lesson(ctx);
        var view = new View(
                ClassAccess.schoolClass(ctx),
                lesson,
                asking(ctx, lesson).stream().findFirst().orElse(null),
                Eligibility.objection(lesson).orElse(null),
                form);
        pages.render(ctx, "exercise/variants.jte", view);
    }

    private void makeSome(Context ctx) {
        Lesson lesson = lesson(ctx);
        List<Assignment> asking = asking(ctx, lesson);
        List<Learner> given = learners.in(ClassAccess.schoolClass(ctx).id()).stream()
                .filter(learner -> asking.stream().anyMatch(assignment -> assignment.isFor(learner.id())))
                .toList();
        String from = String.valueOf(ctx.queryParam("from"));
        List<VariantCard> cards = given.stream()
                .skip(from.matches("\\d{1,9}") ? Integer.parseInt(from) : 0)
                .limit(AT_A_TIME)
                .map(learner -> VariantCard.of(learner, variant(lesson, learner), lesson, variants))
                .toList();
        ctx.json(new Batch(given.size(), cards));
    }

    private void play(Context ctx) throws IOException {
        Lesson lesson = lesson(ctx);
        Learner learner = ClassAccess.learner(ctx);
        if (!variants.has(learner.id(), lesson.id())) {
            throw ApiException.notFound("This learner has no variant of that lesson.");
        }
        Lesson own = variants.apply(variant(lesson, learner), lesson);
        var runner = sandbox.runner(Clients.key(ctx), Purpose.RUN, () -> Clients.hasLeft(ctx));
        stream.send(ctx, Run.inLesson(own, Submission.of(own.solution().text()), runner));
    }

    private Variant variant(Lesson lesson, Learner learner) {
        return variants.of(lesson, learner.id())
                .orElseThrow(() -> ApiException.conflict(
                        Eligibility.objection(lesson).orElse("The solver found no route that earns every star here.")
                                + " Everyone gets the same world."));
    }

    private List<Assignment> asking(Context ctx, Lesson lesson) {
        return assignments.in(ClassAccess.schoolClass(ctx).id()).stream()
                .filter(assignment ->
                        assignment.variants() && assignment.lessonIds().contains(lesson.id()))
                .toList();
    }

    private Lesson lesson(Context ctx) {
        return catalogue
                .forTeacher(Access.account(ctx).id(), ctx.pathParam("lessonId"))
                .orElseThrow(() -> ApiException.notFound("There is no such lesson."))
                .lesson();
    }
}
