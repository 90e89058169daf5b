package fourghosts.server.testing.school;

import fourghosts.server.account.Invitation;
import fourghosts.server.account.Teacher;
import fourghosts.server.account.Tokens;
import fourghosts.server.app.AccountWiring;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.Route;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.TestServer;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import org.springframework.security.crypto.bcrypt.BCrypt;

/** The people of a test server. Teachers are reused, as hashing a password is slow; classes are not. */
public final class TestSchool {
    public static final String PASSWORD = "four little ghosts";

    /** A teacher and their signed-in browser. */
    public record Staff(Teacher teacher, Person browser) {}

    /** bcrypt's least cost, so that signing in again takes no time. */
    private static final String CHEAP_HASH = BCrypt.hashpw(PASSWORD, BCrypt.gensalt(4));

    private static TestSchool shared;

    private final Database database;
    private final AccountWiring wiring;
    private final String origin;
    private final Staff administrator;
    private final Staff teacher;
    private final Staff otherTeacher;

    public TestSchool(TestServer server) {
        this(server.database(), server.accounts(), server.url(""));
    }

    /** The school of a server in another process, which has nobody yet. */
    public TestSchool(Database database, String origin) {
        this(database, new AccountWiring(database, Clock.systemUTC()), origin);
    }

    private TestSchool(Database database, AccountWiring wiring, String origin) {
        this.database = database;
        this.wiring = wiring;
        this.origin = origin;
        administrator = accept(wiring.invitations().forSetup().orElseThrow());
        teacher = newTeacher();
        otherTeacher = newTeacher();
    }

    public static synchronized TestSchool shared() {
        if (shared == null) {
            shared = new TestSchool(TestServer.shared());
        }
        return shared;
    }

    public List<Route> routes() {
        return TestServer.shared().routes();
    }

    public AccountWiring wiring() {
        return wiring;
    }

    public Staff administrator() {
        return administrator;
    }

    public Staff teacher() {
        return teacher;
    }

    public Staff otherTeacher() {
        return otherTeacher;
    }

    /** For a test that changes the account itself. */
    public Staff newTeacher() {
        return accept(wiring.invitations().forNewTeacher());
    }

    public SchoolClass newClass(Staff owner) {
        return wiring.classes().create(owner.teacher().id(), "7B Computing", ZoneId.of("UTC"));
    }

    public Learner newLearner(SchoolClass schoolClass, String name) {
        return wiring.learners().add(schoolClass.id(), name);
    }

    public Person visitor() {
        return new Person(origin);
    }

    public Person signedIn(Learner learner) {
        Person browser = visitor();
        browser.signIn(learner.username(), learner.secret());
        return browser;
    }

    private Staff accept(Invitation invitation) {
        String username = "teacher" + Tokens.id();
        Person browser = visitor();
        browser.post(invitation.path(), "name", "Tam Tutor", "username", username, "password", PASSWORD);
        database.change(handle ->
                handle.execute("UPDATE teachers SET password_hash = ? WHERE username = ?", CHEAP_HASH, username));
        return new Staff(
                wiring.teachers().all().stream()
                        .filter(each -> each.username().equals(username))
                        .findFirst()
                        .orElseThrow(),
                browser);
    }
}
