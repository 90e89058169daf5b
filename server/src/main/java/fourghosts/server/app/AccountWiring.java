package fourghosts.server.app;

import fourghosts.server.account.AdminRoutes;
import fourghosts.server.account.Gatekeeper;
import fourghosts.server.account.Invitation;
import fourghosts.server.account.InvitationRoutes;
import fourghosts.server.account.Invitations;
import fourghosts.server.account.LoginRoutes;
import fourghosts.server.account.Logins;
import fourghosts.server.account.ProfileRoutes;
import fourghosts.server.account.SessionCookie;
import fourghosts.server.account.Sessions;
import fourghosts.server.account.Teachers;
import fourghosts.server.account.Throttle;
import fourghosts.server.classes.CardRoutes;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.ClassRoutes;
import fourghosts.server.classes.Classes;
import fourghosts.server.classes.JoinRoutes;
import fourghosts.server.classes.LearnerRoutes;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SettingsRoutes;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import fourghosts.server.roster.RosterRoutes;
import fourghosts.server.storage.Database;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Accounts, classes and rosters, and the parts of them that other features build on. */
public final class AccountWiring {
    private final Database database;
    private final Clock clock;
    private final Teachers teachers;
    private final Invitations invitations;
    private final Classes classes;
    private final Learners learners;
    private final ClassAccess access;

    public AccountWiring(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
        teachers = new Teachers(database, clock);
        invitations = new Invitations(database, teachers, clock);
        classes = new Classes(database, clock);
        learners = new Learners(database, clock);
        access = new ClassAccess(classes, learners);
    }

    public Routes routes(Pages pages) {
        var cookie = new SessionCookie(new Sessions(database, clock));
        var throttle = new Throttle(database, clock);
        var logins = new Logins(database, throttle);
        List<Routes> all = List.of(
                new Gatekeeper(cookie),
                new LoginRoutes(logins, cookie, pages),
                new InvitationRoutes(invitations, cookie, pages),
                new ProfileRoutes(teachers, logins, cookie, pages),
                new AdminRoutes(teachers, invitations, pages),
                new ClassRoutes(classes, learners, access, pages),
                new SettingsRoutes(classes, teachers, access, pages),
                new CardRoutes(classes, learners, access, pages),
                new LearnerRoutes(classes, learners, access, pages),
                new JoinRoutes(classes, learners, logins, throttle, cookie, pages, clock),
                new RosterRoutes(learners, access, pages));
        return router -> all.forEach(routes -> routes.register(router));
    }

    /** The path of a new link that creates the administrator, while there is none. */
    public Optional<String> setupPath() {
        return invitations.forSetup().map(Invitation::path);
    }

    public Teachers teachers() {
        return teachers;
    }

    public Invitations invitations() {
        return invitations;
    }

    public Classes classes() {
        return classes;
    }

    public Learners learners() {
        return learners;
    }

    public ClassAccess access() {
        return access;
    }
}
