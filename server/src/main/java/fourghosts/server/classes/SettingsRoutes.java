package fourghosts.server.classes;

import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.Teacher;
import fourghosts.server.account.Teachers;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.time.ZoneId;
import java.util.List;

/** A class's name, time zone and teachers, and archiving it. */
public final class SettingsRoutes implements Routes {
    public record View(SchoolClass schoolClass, List<Teacher> teachers, List<Teacher> colleagues, Form form) {}

    private final Classes classes;
    private final Teachers teachers;
    private final ClassAccess access;
    private final Pages pages;

    public SettingsRoutes(Classes classes, Teachers teachers, ClassAccess access, Pages pages) {
        this.classes = classes;
        this.teachers = teachers;
        this.access = access;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get(ClassAccess.CLASS + "/settings", access.teacherOfClass(), Form.showing(this::show));
        post(router, "/settings", this::save);
        post(router, "/archive", this::archive);
        post(router, "/restore", this::restore);
        post(router, "/teachers", this::addTeacher);
        post(router, "/teachers/{teacherId}/remove", this::removeTeacher);
    }

    private void post(Router router, String path, Handler action) {
        router.post(ClassAccess.CLASS + path, access.teacherOfClass(), Form.accepting(action, this::show));
    }

    private void show(Context ctx, Form form) {
        SchoolClass shown = ClassAccess.schoolClass(ctx);
        List<Teacher> own = classes.teachers(shown.id());
        List<Teacher> colleagues = teachers.all().stream()
                .filter(teacher -> !teacher.removed() && !own.contains(teacher))
                .toList();
        pages.render(ctx, "classes/settings.jte", new View(shown, own, colleagues, form));
    }

    private void save(Context ctx) {
        ZoneId zone = TimeZones.named(Form.field(ctx, "timeZone"))
                .orElseThrow(() -> new Refusal("Choose a time zone from the list."));
        classes.update(ClassAccess.schoolClass(ctx).id(), Form.field(ctx, "name"), zone);
        done(ctx, "Saved.");
    }

    private void archive(Context ctx) {
        classes.archive(ClassAccess.schoolClass(ctx).id());
        Form.done(ctx, "/classes", "The class is archived. You will find it at the foot of this page.");
    }

    private void restore(Context ctx) {
        SchoolClass restored = ClassAccess.schoolClass(ctx);
        classes.restore(restored.id());
        Form.done(ctx, restored.path(), "The class is back, and its learners can sign in again.");
    }

    private void addTeacher(Context ctx) {
        Teacher colleague = teachers.all().stream()
                .filter(teacher -> !teacher.removed() && teacher.id().equals(Form.field(ctx, "teacher")))
                .findFirst()
                .orElseThrow(() -> new Refusal("Choose a teacher from the list."));
        classes.addTeacher(ClassAccess.schoolClass(ctx).id(), colleague.id());
        done(ctx, "The class is now in your co-teacher's list too.");
    }

    private void removeTeacher(Context ctx) {
        String teacherId = ctx.pathParam("teacherId");
        classes.removeTeacher(ClassAccess.schoolClass(ctx).id(), teacherId);
        if (teacherId.equals(Access.account(ctx).id())) {
            Form.done(ctx, "/classes", "You no longer teach that class.");
        } else {
            done(ctx, "That teacher no longer sees this class.");
        }
    }

    private static void done(Context ctx, String notice) {
        Form.done(ctx, ClassAccess.schoolClass(ctx).path() + "/settings", notice);
    }
}
