package fourghosts.server.course;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Json;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The course map and the lesson page. */
public final class CoursePages implements Routes {
    private final Course course;
    private final LessonAccess access;
    private final Pages pages;

    public CoursePages(Course course, LessonAccess access, Pages pages) {
        this.course = course;
        this.access = access;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get("/", AccessRule.PUBLIC, this::showMap);
        router.get("/lessons/{id}", AccessRule.PUBLIC, this::showLesson);
    }

    private void showMap(Context ctx) {
        pages.render(ctx, "course/home.jte", new CourseMap(course, progressJson(ctx)));
    }

    private void showLesson(Context ctx) {
        LessonGrant grant = access.require(ctx, ctx.pathParam("id"));
        Lesson lesson = grant.lesson();
        CoursePlace place = CoursePlace.in(course, lesson.id());
        Optional<LessonAccess.PageScript> script = access.pageScript(ctx, grant);
        List<LessonLink> needs = lesson.guide().teacher().needs().stream()
                .flatMap(id -> course.find(id).stream())
                .map(LessonLink::to)
                .toList();
        LessonPage page = new LessonPage(
                lesson,
                place,
                needs,
                script.map(LessonAccess.PageScript::entry).orElse("lesson"),
                Json.write(LessonView.of(grant, place)),
                progressJson(ctx),
                script.map(own -> Json.write(own.data())).orElse(null));
        pages.render(ctx, "course/lesson.jte", page);
    }

    private @Nullable String progressJson(Context ctx) {
        return access.progress(ctx).map(Json::write).orElse(null);
    }
}
