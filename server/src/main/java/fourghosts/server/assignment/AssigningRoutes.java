package fourghosts.server.assignment;

import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Making and changing an assignment. */
public record AssigningRoutes(
        Assignments assignments, Catalogue catalogue, Learners learners, ClassAccess access, Pages pages)
        implements Routes {
    public record View(AssignmentForm choices, Form form) {}

    @Override
    public void register(Router router) {
        AccessRule teacher = access.teacherOfClass();
        router.get(AssignmentPath.ALL + "/new", teacher, ctx -> open(ctx, choices(ctx, null)));
        router.post(AssignmentPath.ALL + "/new", teacher, ctx -> save(ctx, choices(ctx, null)));
        router.get(AssignmentPath.ONE + "/edit", teacher, ctx -> open(ctx, editing(ctx)));
        router.post(AssignmentPath.ONE + "/edit", teacher, ctx -> save(ctx, editing(ctx)));
    }

    private void open(Context ctx, AssignmentForm choices) {
        show(ctx, choices, choices.untouched(ctx.queryParams("lesson")));
    }

    private void save(Context ctx, AssignmentForm choices) {
        try {
            Assignment assignment = choices.read(Form.posted(ctx));
            assignments.save(assignment);
            Form.done(
                    ctx,
                    catalogue.assigned(assignment).orElse(assignment.path()),
                    choices.existing() == null
                            ? "Assigned. Learners find it under “My work” once it is open."
                            : "Saved.");
        } catch (Refusal refusal) {
            show(ctx, choices, Form.refused(ctx, refusal));
        }
    }

    private void show(Context ctx, AssignmentForm choices, Form form) {
        pages.render(ctx, "assignment/form.jte", new View(choices, form));
    }

    private AssignmentForm editing(Context ctx) {
        return choices(ctx, AssignmentPath.require(ctx, assignments));
    }

    private AssignmentForm choices(Context ctx, @Nullable Assignment existing) {
        SchoolClass schoolClass = ClassAccess.schoolClass(ctx);
        Map<String, Catalogue.Entry> lessons = new LinkedHashMap<>();
        catalogue.offeredTo(Access.account(ctx).id()).forEach(lesson -> lessons.put(lesson.id(), lesson));
        if (existing != null) {
            // It may hold a co-teacher's own lessons.
            catalogue.lessonsOf(existing).forEach(lesson -> lessons.putIfAbsent(lesson.id(), lesson));
        }
        return new AssignmentForm(schoolClass, existing, List.copyOf(lessons.values()), learners.in(schoolClass.id()));
    }
}
