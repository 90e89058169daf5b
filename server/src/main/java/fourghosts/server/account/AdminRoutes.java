package fourghosts.server.account;

import fourghosts.server.http.ApiException;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The administrator's page of teachers. */
public final class AdminRoutes implements Routes {
    /** A new link comes in the reply to its POST, since only its hash is kept. */
    public record View(List<Teacher> teachers, @Nullable Invitation link, SiteAddress address, Form form) {}

    private final Teachers teachers;
    private final Invitations invitations;
    private final Pages pages;

    public AdminRoutes(Teachers teachers, Invitations invitations, Pages pages) {
        this.teachers = teachers;
        this.invitations = invitations;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        Form.Display list = (ctx, form) -> show(ctx, null, form);
        String teacher = "/admin/teachers/{teacherId}";
        router.get("/admin", Access.ADMINISTRATOR, Form.showing(list));
        router.post(
                "/admin/invitations", Access.ADMINISTRATOR, ctx -> show(ctx, invitations.forNewTeacher(), Form.BLANK));
        router.post(
                teacher + "/reset",
                Access.ADMINISTRATOR,
                ctx -> show(ctx, invitations.forReset(teacher(ctx)), Form.BLANK));
        router.post(teacher + "/remove", Access.ADMINISTRATOR, Form.accepting(this::remove, list));
        router.post(teacher + "/restore", Access.ADMINISTRATOR, this::restore);
    }

    private void show(Context ctx, @Nullable Invitation link, Form form) {
        pages.render(ctx, "account/teachers.jte", new View(teachers.all(), link, SiteAddress.of(ctx), form));
    }

    private void remove(Context ctx) {
        teachers.remove(teacher(ctx), Access.account(ctx).id());
        Form.done(ctx, "/admin", "That teacher can no longer sign in.");
    }

    private void restore(Context ctx) {
        teachers.restore(teacher(ctx));
        Form.done(ctx, "/admin", "That teacher can sign in again.");
    }

    private Teacher teacher(Context ctx) {
        return teachers.find(ctx.pathParam("teacherId"))
                .orElseThrow(() -> ApiException.notFound("There is no such teacher."));
    }
}
