package fourghosts.server.exercise;

import fourghosts.engine.Words;
import fourghosts.engine.design.MazeGenerator;
import fourghosts.lessons.Chapter;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.Teacher;
import fourghosts.server.account.Teachers;
import fourghosts.server.http.Downloads;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/** A teacher's list of exercises: starting, importing, exporting, copying and deleting them. */
public final class ExerciseRoutes implements Routes {
    private static final String LIST = "/exercises";

    public record View(List<Exercise> exercises, Course course, List<Teacher> colleagues, Form form) {
        public Map<Chapter, List<Lesson>> chapters() {
            return course.lessons().stream()
                    .collect(Collectors.groupingBy(Lesson::chapter, LinkedHashMap::new, Collectors.toList()));
        }
    }

    private final ExerciseAccess access;
    private final Exercises exercises;
    private final Reviewer reviewer;
    private final Course course;
    private final Teachers teachers;
    private final Pages pages;

    public ExerciseRoutes(ExerciseAccess access, Reviewer reviewer, Course course, Teachers teachers, Pages pages) {
        this.access = access;
        this.exercises = access.exercises();
        this.reviewer = reviewer;
        this.course = course;
        this.teachers = teachers;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get(LIST, Access.TEACHER, Form.showing(this::list));
        router.post(LIST, Access.TEACHER, Form.accepting(ctx -> open(ctx, beginning(ctx)), this::list));
        router.post("/exercise-uploads", Access.TEACHER, Form.accepting(ctx -> open(ctx, uploaded(ctx)), this::list));
        router.get(ExerciseAccess.PAGE + "/zip", access, Form.accepting(this::export, this::list));
        router.post(ExerciseAccess.PAGE + "/copies", access, Form.accepting(this::copy, this::list));
        router.post(ExerciseAccess.PAGE + "/delete", access, this::delete);
    }

    private void list(Context ctx, Form form) {
        String me = Access.account(ctx).id();
        List<Teacher> colleagues = teachers.all().stream()
                .filter(teacher -> !teacher.removed() && !teacher.id().equals(me))
                .toList();
        pages.render(ctx, "exercise/list.jte", new View(exercises.of(me), course, colleagues, form));
    }

    private Design beginning(Context ctx) {
        String from = Form.field(ctx, "from");
        if (from.equals("lesson")) {
            return Design.of(course.find(Form.field(ctx, "lesson"))
                    .orElseThrow(() -> new Refusal("Choose a lesson to start from.")));
        }
        if (from.equals("classic")) {
            return Beginnings.classic();
        }
        return Words.parse(MazeGenerator.Style.class, from)
                .map(style ->
                        Beginnings.generated(style, ThreadLocalRandom.current().nextLong()))
                .orElseGet(Beginnings::blank);
    }

    private static Design uploaded(Context ctx) throws IOException {
        byte[] file = Uploads.sent(ctx);
        return LessonZip.isZip(file) ? Beginnings.fromZip(file) : Beginnings.fromMazeFile(file);
    }

    private void open(Context ctx, Design design) {
        Form.done(ctx, create(ctx, Access.account(ctx).id(), design).path());
    }

    /** One that is sound as it comes can be assigned without being opened. */
    private Exercise create(Context ctx, String teacherId, Design design) {
        Exercise exercise = exercises.create(teacherId, design);
        reviewer.review(ctx, exercise, design).sound().ifPresent(lesson -> exercises.release(exercise, lesson));
        return exercise;
    }

    private void export(Context ctx) throws IOException {
        Exercise exercise = ExerciseAccess.exercise(ctx);
        Review review = reviewer.review(ctx, exercise, exercises.design(exercise));
        Lesson lesson = review.sound()
                .orElseThrow(() -> new Refusal("“" + exercise.title() + "” cannot be exported yet. "
                        + review.obstacle().orElse("")));
        String folder = LessonZip.folderFor(lesson.title());
        Downloads.offer(ctx, folder, "zip");
        ctx.contentType("application/zip")
                .result(LessonZip.write(folder, lesson.files().texts()));
    }

    private void copy(Context ctx) {
        Exercise exercise = ExerciseAccess.exercise(ctx);
        Teacher to = teachers.all().stream()
                .filter(teacher -> !teacher.removed() && teacher.id().equals(Form.field(ctx, "teacher")))
                .findFirst()
                .orElseThrow(() -> new Refusal("Choose who gets the copy."));
        Exercise copy = create(ctx, to.id(), exercises.design(exercise));
        if (to.id().equals(exercise.teacherId())) {
            Form.done(ctx, copy.path());
        } else {
            Form.done(ctx, LIST, "Copied. It is now among your colleague's exercises, and theirs to change.");
        }
    }

    private void delete(Context ctx) {
        exercises.delete(ExerciseAccess.exercise(ctx));
        Form.done(ctx, LIST, "Deleted. Classes that were set it keep it, with their marks.");
    }
}
