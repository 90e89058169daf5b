package fourghosts.server.operations;

import fourghosts.server.http.ApiException;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.storage.Database;
import fourghosts.server.storage.Outage;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What clients and the log are told when the database cannot do what was asked. */
public final class StorageProblems implements Routes {
    private static final Logger LOG = LoggerFactory.getLogger(StorageProblems.class);
    private static final Duration RETRY_AFTER = Duration.ofSeconds(5);
    private static final Duration LOG_EVERY = Duration.ofSeconds(30);

    private final Clock clock;
    private final AtomicLong quietUntil = new AtomicLong();

    public StorageProblems(Clock clock) {
        this.clock = clock;
    }

    @Override
    public void register(Router router) {
        router.translate(thrown -> Outage.behind(thrown).map(this::report));
        router.translate(thrown -> Optional.of(thrown)
                .filter(Database::refusedText)
                .map(unused -> ApiException.badRequest("The request holds a NUL character, which cannot be stored.")));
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
