package fourghosts.server.app;

import fourghosts.lessons.Course;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.http.Assets;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Route;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.http.WebServer;
import fourghosts.server.operations.Health;
import fourghosts.server.operations.Metrics;
import fourghosts.server.operations.StorageProblems;
import fourghosts.server.run.RunRoutes;
import fourghosts.server.run.RunStream;
import fourghosts.server.run.Runs;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.storage.Database;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole server, wired by hand. It takes over the sandbox and the database, and closes them. */
public final class Application implements AutoCloseable {
    private final Sandbox sandbox;
    private final Database database;
    private final Router router = new Router();
    private final AccountWiring accounts;
    private final ClassroomWiring classroom;
    private final ExerciseWiring exercises;
    private final Assets assets = new Assets();
    private final Pages pages = new Pages(assets);
    private final Settings settings;
    private @Nullable WebServer server;

    public Application(Sandbox sandbox, Database database, Course course, Settings settings, Clock clock) {
        this.sandbox = sandbox;
        this.database = database;
        this.settings = settings;
        var heavy = new HeavyQueue();
        var stream = new RunStream(heavy);
        accounts = new AccountWiring(database, clock);
        exercises = new ExerciseWiring(database, clock, accounts, course, heavy);
        classroom = new ClassroomWiring(database, clock, accounts, course, exercises.catalogue());
        LessonAccess lessons = classroom.lessons();
        var runs = new Runs(sandbox, lessons);
        var shares = new ShareWiring(database, clock, accounts);

        List<Routes> features = new ArrayList<>();
        features.add(accounts.routes(pages));
        features.addAll(CourseWiring.routes(course, lessons, pages));
        features.addAll(SolverWiring.routes(lessons, heavy, pages));
        features.add(ReferenceWiring.routes(pages));
        features.add(new RunRoutes(runs, stream, classroom.attemptListener(), pages));
        features.addAll(shares.routes(runs, course, heavy, pages, settings));
        features.addAll(classroom.routes(shares.shares(), stream, pages));
        features.add(classroom.classMap(heavy, pages));
        features.addAll(exercises.routes(sandbox, classroom.attempts(), stream, pages));
        features.add(new Health(sandbox, database));
        features.add(new StorageProblems(clock));
        features.add(classroom.worksheets(heavy, pages));
        if (settings.metricsToken() != null) {
            features.add(new Metrics(settings.metricsToken(), sandbox));
        }
        features.forEach(feature -> feature.register(router));
    }

    /** Returns the port once runs can be served. */
    public int start(String host, int port, boolean rehearse) {
        server = new WebServer(
                router, pages, assets, new WebServer.Binding(host, port, settings.baseUrl(), settings.trustProxy()));
        sandbox.awaitReady();
        if (rehearse) {
            new Rehearsal(server).begin();
        }
        server.open();
        return server.port();
    }

    public List<Route> routes() {
        return router.routes();
    }

    public ClassroomWiring classroom() {
        return classroom;
    }

    public ExerciseWiring exercises() {
        return exercises;
    }

    public AccountWiring accounts() {
        return accounts;
    }

    @Override
    public void close() {
        if (server != null) {
            server.close();
        }
        sandbox.close();
        database.close();
    }
}
