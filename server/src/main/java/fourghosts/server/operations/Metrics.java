package fourghosts.server.operations;

import fourghosts.server.http.ApiException;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.sandbox.Sandbox;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Prometheus metrics, for whoever has the token. Requests are labelled by their route's pattern, so nothing names anyone. */
public final class Metrics implements Routes {
    private static final Duration[] BUCKETS =
            IntStream.of(5, 25, 100, 500, 2500).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final byte[] authorization;

    public Metrics(String token, Sandbox sandbox) {
        authorization = ("Bearer " + token).getBytes(StandardCharsets.UTF_8);
        List.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new ProcessorMetrics())
                .forEach(metrics -> metrics.bindTo(registry));
        Gauge.builder("fourghosts.workers", () -> sandbox.load().workers()).register(registry);
        Gauge.builder("fourghosts.runs.playing", () -> sandbox.load().playing()).register(registry);
        Gauge.builder("fourghosts.runs.waiting", () -> sandbox.load().quickWaiting())
                .tag("lane", "quick")
                .register(registry);
        Gauge.builder("fourghosts.runs.waiting", () -> sandbox.load().slowWaiting())
                .tag("lane", "slow")
                .register(registry);
    }

    @Override
    public void register(Router router) {
        router.get("/metrics", this::checkToken, ctx -> ctx.contentType("text/plain; version=0.0.4; charset=utf-8")
                .result(registry.scrape()));
        router.observe((route, status, took) -> Timer.builder("fourghosts.requests")
                .tags("method", route.method().name(), "route", route.path(), "status", String.valueOf(status))
                .serviceLevelObjectives(BUCKETS)
                .register(registry)
                .record(took));
    }

    private void checkToken(Context ctx) {
        byte[] sent =
                Objects.requireNonNullElse(ctx.header(Header.AUTHORIZATION), "").getBytes(StandardCharsets.UTF_8);
        if (!MessageDigest.isEqual(authorization, sent)) {
            ctx.header(Header.WWW_AUTHENTICATE, "Bearer");
            throw ApiException.unauthorized("Send the metrics token as a bearer token.");
        }
    }
}
