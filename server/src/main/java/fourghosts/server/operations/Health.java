package fourghosts.server.operations;

import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.storage.Database;
import io.javalin.http.Context;
import java.time.Duration;

/** What a load balancer asks. */
public record Health(Sandbox sandbox, Database database) implements Routes {
    @Override
    public void register(Router router) {
        router.get("/healthz", AccessRule.PUBLIC, this::canRun);
        router.get("/readyz", AccessRule.PUBLIC, ctx -> {
            database.read(handle -> handle.select("SELECT 1").mapTo(int.class).one());
            canRun(ctx);
        });
    }

    private void canRun(Context ctx) {
        if (!sandbox.isReady()) {
            throw ApiException.unavailable("The sandbox is starting.", Duration.ofSeconds(1));
        }
        ctx.result("ok\n");
    }
}
