package fourghosts.server.classmap;

import static java.util.stream.Collectors.toMap;

import fourghosts.lessons.Lesson;
import fourghosts.server.account.Access;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.Attempts;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The map for the teacher, and the one for the projector, which is sent no name and nothing that a learner typed. */
public record ClassMapRoutes(
        Assignments assignments,
        Catalogue catalogue,
        Learners learners,
        Attempts attempts,
        HeavyQueue heavy,
        ClassAccess access,
        Pages pages)
        implements Routes {

    private static final String MAP = ClassAccess.CLASS + "/map/{lessonId}";
    private static final String PROJECTOR = MAP + "/projector";

    /** @param lessons this one and the class's assigned ones, to switch between */
    public record View(SchoolClass schoolClass, Catalogue.Entry lesson, List<Catalogue.Entry> lessons) {
        public String pathOf(Catalogue.Entry other) {
            return schoolClass.path() + "/map/" + other.id();
        }
    }

    @Override
    public void register(Router router) {
        router.get(MAP, access.teacherOfClass(), ctx -> pages.render(ctx, "classmap/map.jte", view(ctx)));
        router.get(PROJECTOR, access.teacherOfClass(), ctx -> pages.render(ctx, "classmap/projector.jte", view(ctx)));
        router.get("/api" + MAP, access.teacherOfClass(), ctx -> send(ctx, false));
        router.get("/api" + PROJECTOR, access.teacherOfClass(), ctx -> send(ctx, true));
    }

    private View view(Context ctx) {
        SchoolClass schoolClass = ClassAccess.schoolClass(ctx);
        String id = survey(ctx).lessonId();
        Catalogue.Entry lesson =
                catalogue.entry(id).orElseGet(() -> new Catalogue.Entry(id, "A deleted lesson", "", null, false));
        Stream<Catalogue.Entry> assigned =
                assignments.in(schoolClass.id()).stream().flatMap(each -> catalogue.lessonsOf(each).stream());
        return new View(
                schoolClass,
                lesson,
                Stream.concat(assigned, Stream.of(lesson)).distinct().toList());
    }

    private void send(Context ctx, boolean projected) {
        Survey survey = survey(ctx);
        if (survey.stamp().equals(ctx.queryParam("stamp"))) {
            ctx.status(HttpStatus.NO_CONTENT);
        } else {
            ctx.json(survey.map(projected, heavy));
        }
    }

    private Survey survey(Context ctx) {
        String classId = ClassAccess.schoolClass(ctx).id();
        String lessonId = ctx.pathParam("lessonId");
        if (lessonId.chars().anyMatch(Character::isISOControl)) {
            throw noSuchLesson();
        }
        Optional<Lesson> lesson =
                catalogue.forTeacher(Access.account(ctx).id(), lessonId).map(Catalogue.Edition::lesson);
        Map<String, Attempt> latest = attempts.latestIn(classId, lessonId).stream()
                .collect(toMap(attempt -> attempt.key().learnerId(), attempt -> attempt));
        List<Assignment> holding = assignments.in(classId).stream()
                .filter(assignment -> assignment.lessonIds().contains(lessonId))
                .toList();
        if (lesson.isEmpty() && latest.isEmpty() && holding.isEmpty()) {
            throw noSuchLesson();
        }
        List<Learner> concerned = learners.in(classId).stream()
                .filter(learner -> latest.containsKey(learner.id())
                        || holding.isEmpty()
                        || holding.stream().anyMatch(assignment -> assignment.isFor(learner.id())))
                .toList();
        return new Survey(lessonId, lesson.orElse(null), concerned, latest);
    }

    private static ApiException noSuchLesson() {
        return ApiException.notFound("There is no such lesson.");
    }
}
