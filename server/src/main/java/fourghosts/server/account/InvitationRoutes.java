package fourghosts.server.account;

import fourghosts.server.http.ApiException;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.util.List;

/** The pages behind one-time links. Only sending the form uses a link up, so previews in mail do not. */
public final class InvitationRoutes implements Routes {
    public record View(Invitation invitation, Form form) {}

    private final Invitations invitations;
    private final SessionCookie cookie;
    private final Pages pages;

    public InvitationRoutes(Invitations invitations, SessionCookie cookie, Pages pages) {
        this.invitations = invitations;
        this.cookie = cookie;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        for (String path : List.of("/setup/{token}", "/invite/{token}")) {
            router.get(path, Access.ANYONE, Form.showing(this::show));
            router.post(path, Access.ANYONE, Form.accepting(this::accept, this::show));
        }
    }

    private void show(Context ctx, Form form) {
        pages.render(ctx, "account/invitation.jte", new View(invitation(ctx), form));
    }

    private void accept(Context ctx) {
        Teacher teacher = invitations.accept(
                invitation(ctx), Form.field(ctx, "name"), Form.field(ctx, "username"), Form.field(ctx, "password"));
        cookie.signIn(ctx, teacher.account());
        Form.done(ctx, teacher.account().homePath());
    }

    private Invitation invitation(Context ctx) {
        return invitations
                .find(ctx.pathParam("token"))
                .orElseThrow(
                        () -> ApiException.notFound(
                                "This link has been used or has expired. Sign in if you have an account, or ask the administrator for a new link."));
    }
}
