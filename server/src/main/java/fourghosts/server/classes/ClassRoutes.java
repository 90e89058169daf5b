package fourghosts.server.classes;

import fourghosts.server.account.Access;
import fourghosts.server.account.Account;
import fourghosts.server.account.Form;
import fourghosts.server.account.Role;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.time.ZoneId;
import java.util.List;

/** A teacher's list of classes, and a class's first page. */
public final class ClassRoutes implements Routes {
    public record ListView(
            List<Classes.Summary> current, List<Classes.Summary> archived, boolean administrator, Form form) {}

    public record ClassView(SchoolClass schoolClass, List<Learner> learners, List<Learner> removed, Form form) {}

    private final Classes classes;
    private final Learners learners;
    private final ClassAccess access;
    private final Pages pages;

    public ClassRoutes(Classes classes, Learners learners, ClassAccess access, Pages pages) {
        this.classes = classes;
        this.learners = learners;
        this.access = access;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get("/classes", Access.TEACHER, Form.showing(this::list));
        router.post("/classes", Access.TEACHER, Form.accepting(this::create, this::list));
        router.get(ClassAccess.CLASS, access.teacherOfClass(), Form.showing(this::show));
    }

    private void list(Context ctx, Form form) {
        Account teacher = Access.account(ctx);
        List<Classes.Summary> all = classes.taughtBy(teacher.id());
        pages.render(
                ctx,
                "classes/list.jte",
                new ListView(
                        all.stream()
                                .filter(summary -> !summary.schoolClass().archived())
                                .toList(),
                        all.stream()
                                .filter(summary -> summary.schoolClass().archived())
                                .toList(),
                        teacher.role() == Role.ADMINISTRATOR,
                        form));
    }

    private void create(Context ctx) {
        ZoneId zone = TimeZones.named(Form.field(ctx, "timeZone")).orElseGet(ZoneId::systemDefault);
        Form.done(
                ctx,
                classes.create(Access.account(ctx).id(), Form.field(ctx, "name"), zone)
                        .path());
    }

    private void show(Context ctx, Form form) {
        SchoolClass shown = ClassAccess.schoolClass(ctx);
        pages.render(
                ctx,
                "classes/learners.jte",
                new ClassView(shown, learners.in(shown.id()), learners.removedFrom(shown.id()), form));
    }
}
