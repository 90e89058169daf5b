package fourghosts.server.testing;

import fourghosts.lessons.Course;
import fourghosts.server.app.AccountWiring;
import fourghosts.server.app.Application;
import fourghosts.server.app.ClassroomWiring;
import fourghosts.server.app.ExerciseWiring;
import fourghosts.server.app.Settings;
import fourghosts.server.http.Route;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxSettings;
import fourghosts.server.storage.Database;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;

/** The real server, with its real workers and database, on a free loopback port. */
public final class TestServer implements AutoCloseable {
    /** Two lanes, but no spare and no warm-up, which would only slow the tests. */
    private static final SandboxSettings UNPRACTISED = new SandboxSettings(2, 1, 32, false, Duration.ofSeconds(5));

    private static TestServer shared;

    private final Database database;
    private final Application application;
    private final int port;

    public TestServer(Database database, Course course) {
        this(database, course, Settings.DEFAULT);
    }

    public TestServer(Database database, Course course, Settings settings) {
        this(database, course, settings, Clock.systemUTC());
    }

    public TestServer(Database database, Course course, Settings settings, Clock clock) {
        this.database = database;
        application = new Application(Sandbox.start(UNPRACTISED), database, course, settings, clock);
        port = application.start("127.0.0.1", 0, false);
    }

    public static TestServer start(Path data) {
        return new TestServer(Database.inFolder(data), Course.builtIn());
    }

    /** One server for all the tests that need no restart. */
    public static synchronized TestServer shared() {
        if (shared == null) {
            shared = new TestServer(Database.open(TestDatabases.fresh()), Course.builtIn());
        }
        return shared;
    }

    public int port() {
        return port;
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    public Api api() {
        return new Api(url(""));
    }

    public List<Route> routes() {
        return application.routes();
    }

    public ClassroomWiring classroom() {
        return application.classroom();
    }

    public ExerciseWiring exercises() {
        return application.exercises();
    }

    public AccountWiring accounts() {
        return application.accounts();
    }

    public Database database() {
        return database;
    }

    @Override
    public void close() {
        application.close();
    }
}
