package fourghosts.server.testing;

import fourghosts.lessons.Course;
import fourghosts.server.app.AccountWiring;
import fourghosts.server.app.Application;
import fourghosts.server.http.Route;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxSettings;
import fourghosts.server.storage.Database;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** The real server, with its real workers and database, on a free loopback port. */
public final class TestServer implements AutoCloseable {
    private static TestServer shared;

    private final Database database;
    private final Application application;
    private final int port;

    public TestServer(Database database, Course course) {
        this.database = database;
        application = new Application(Sandbox.start(SandboxSettings.forServer()), database, course, null);
        port = application.start("127.0.0.1", 0);
    }

    public static TestServer start(Path data) {
        return new TestServer(Database.inFolder(data), Course.builtIn());
    }

    /** One server for all the tests that need no restart. */
    public static synchronized TestServer shared() {
        if (shared == null) {
            File data = org.assertj.core.util.Files.newTemporaryFolder();
            shared = start(data.toPath());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                shared.close();
                FileUtils.deleteQuietly(data);
            }));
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
