package fourghosts.server.account;

import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.util.List;

/** A teacher's own name and password. */
public final class ProfileRoutes implements Routes {
    public record View(Teacher teacher, Form form) {}

    private final Teachers teachers;
    private final Logins logins;
    private final SessionCookie cookie;
    private final Pages pages;

    public ProfileRoutes(Teachers teachers, Logins logins, SessionCookie cookie, Pages pages) {
        this.teachers = teachers;
        this.logins = logins;
        this.cookie = cookie;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get("/account", Access.TEACHER, Form.showing(this::show));
        router.post("/account/name", Access.TEACHER, Form.accepting(this::rename, this::show));
        router.post("/account/password", Access.TEACHER, Form.accepting(this::changePassword, this::show));
    }

    private void show(Context ctx, Form form) {
        pages.render(ctx, "account/profile.jte", new View(teacher(ctx), form));
    }

    private void rename(Context ctx) {
        teachers.rename(Access.account(ctx).id(), Form.field(ctx, "name"));
        Form.done(ctx, "/account", "Your name is saved.");
    }

    private void changePassword(Context ctx) {
        Teacher teacher = teacher(ctx);
        Account account = logins.check(
                        List.of(teacher.username()), Form.field(ctx, "current"), SessionCookie.guesser(ctx))
                .orElseThrow(() -> new Refusal("That is not your current password."));
        teachers.changePassword(teacher, Form.field(ctx, "password"));
        cookie.signIn(ctx, account);
        Form.done(ctx, "/account", "Your password is changed, and you are signed out everywhere else.");
    }

    private Teacher teacher(Context ctx) {
        return teachers.find(Access.account(ctx).id()).orElseThrow();
    }
}
