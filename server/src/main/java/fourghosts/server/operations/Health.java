package fourghosts.server.operations;

import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.storage.Database;
import fourghosts.server.storage.Outage;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a load balancer asks, and what clients and the log are told while the database is out. */
public final class Health implements Routes {
    private static final Logger LOG = LoggerFactory.getLogger(Health.class);
    private static final Duration RETRY_AFTER = Duration.ofSeconds(5);
    private static final Duration LOG_EVERY = Duration.ofSeconds(30);

    private final Sandbox sandbox;
    private final Database database;
    private final Clock clock;
    private final AtomicLong quietUntil = new AtomicLong();

    public Health(Sandbox sandbox, Database database, Clock clock) {
        this.sandbox = sandbox;
        this.database = database;
        this.clock = clock;
    }

    @Override
    public void register(Router router) {
        router.get("/healthz", AccessRule.PUBLIC, this::canRun);
        router.get("/readyz", AccessRule.PUBLIC, ctx -> {
            database.read(handle -> handle.select("SELECT 1").mapTo(int.class).one());
            canRun(ctx);
        });
        router.translate(thrown -> Outage.behind(thrown).map(this::report));
    }

    private void canRun(Context ctx) {
        if (!sandbox.isReady()) {
            throw ApiException.unavailable("The sandbox is starting.", Duration.ofSeconds(1));
        }
        ctx.result("ok\n");
    }

    private ApiException report(Outage outage) {
        long now = clock.millis();
        if (quietUntil.getAndUpdate(until -> until > now ? until : now + LOG_EVERY.toMillis()) <= now) {
            LOG.error("{}", outage.sentence());
        }
        return ApiException.unavailable(
                outage.sentence() + " Keep this page open, and try again in a moment.", RETRY_AFTER);
    }
}
