package fourghosts.server.app;

import fourghosts.lessons.Course;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Assets;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Route;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.http.WebServer;
import fourghosts.server.run.RunRoutes;
import fourghosts.server.run.RunStream;
import fourghosts.server.run.Runs;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.share.ShareRoutes;
import fourghosts.server.share.Shares;
import fourghosts.server.storage.Database;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole server, wired by hand. It takes over the sandbox and the database, and closes them. */
public final class Application implements AutoCloseable {
    private final Sandbox sandbox;
    private final Database database;
    private final Router router = new Router();
    private final AccountWiring accounts;
    private final WebServer server;

    public Application(Sandbox sandbox, Database database, Course course, @Nullable String baseUrl) {
        this.sandbox = sandbox;
        this.database = database;
        Clock clock = Clock.systemUTC();
        var assets = new Assets();
        var pages = new Pages(assets);
        var heavy = new HeavyQueue();
        var stream = new RunStream(heavy);
        accounts = new AccountWiring(database, clock);
        LessonAccess lessons = LessonAccess.open(course);
        var runs = new Runs(sandbox, lessons);
        var shares = new Shares(database, clock);

        List<Routes> features = new ArrayList<>();
        features.add(accounts.routes(pages));
        features.addAll(CourseWiring.routes(course, lessons, pages));
        features.addAll(SolverWiring.routes(lessons, heavy, pages));
        features.add(ReferenceWiring.routes(pages));
        features.add(new RunRoutes(runs, stream, (ctx, grant, request, run) -> {}, pages));
        features.add(new ShareRoutes(shares, runs, stream, course, heavy, pages));
        features.forEach(feature -> feature.register(router));
        router.get("/healthz", AccessRule.PUBLIC, this::health);
        server = new WebServer(router, pages, assets, baseUrl);
    }

    /** Returns the port once runs can be served. */
    public int start(String host, int port) {
        int bound = server.start(host, port);
        sandbox.awaitReady();
        return bound;
    }

    public List<Route> routes() {
        return router.routes();
    }

    public AccountWiring accounts() {
        return accounts;
    }

    private void health(Context ctx) {
        if (!sandbox.isReady()) {
            throw ApiException.unavailable("The sandbox is starting.", Duration.ofSeconds(1));
        }
        ctx.result("ok\n");
    }

    @Override
    public void close() {
        server.close();
        sandbox.close();
        database.close();
    }
}
