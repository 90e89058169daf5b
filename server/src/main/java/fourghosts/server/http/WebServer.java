package fourghosts.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.JettyConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.json.JavalinJackson;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.ForwardedRequestCustomizer;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.LocalConnector;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** Serves a router's routes over HTTP. */
public final class WebServer implements AutoCloseable {
    private static final int MOST_BODY_BYTES = 1_000_000;
    private static final int MOST_UPLOAD_MEGABYTES = 3;
    private static final int THREADS = 400;
    private static final int WAITING_CONNECTIONS = 2048;
    private static final Duration IDLE = Duration.ofSeconds(75);
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(30);

    private final Javalin javalin;
    private volatile long lastAnswerAt = System.nanoTime();

    /** The system picks the port if it is 0. */
    public record Binding(String host, int port, @Nullable String baseUrl, boolean trustProxy) {}

    /** Listens, but leaves clients waiting until {@link #open}. Throws {@link io.javalin.util.JavalinException} if it cannot listen. */
    public WebServer(Router router, Pages pages, Assets assets, Binding binding) {
        javalin = Javalin.start(config -> {
            configure(config);
            configureJetty(config.jetty, binding);
            config.appData(BaseUrl.CONFIGURED, Optional.ofNullable(binding.baseUrl()));
            config.requestLogger.http((ctx, millis) -> {
                if (!(ServletContextRequest.getServletContextRequest(ctx.req())
                                .getConnectionMetaData()
                                .getConnector()
                        instanceof LocalConnector)) {
                    lastAnswerAt = System.nanoTime();
                    router.answered(ctx, millis);
                }
            });
            config.routes.before(WebServer::addSafetyHeaders);
            config.routes.after(WebServer::finishReading);
            config.routes.get("/assets/{name}", assets::serve);
            for (Route route : router.routes()) {
                config.routes.addHttpHandler(route.method(), route.path(), ctx -> router.serve(route, ctx));
            }
            var problems = new Problems(router, pages);
            config.routes.exception(Exception.class, problems::reply);
            config.routes.exception(HttpResponseException.class, problems::reply);
        });
    }

    public void open() {
        lastAnswerAt = System.nanoTime();
        connector(ServerConnector.class).setAccepting(true);
    }

    public boolean isRunning() {
        return javalin.jettyServer().server().isRunning();
    }

    public boolean hasBeenQuietFor(Duration time) {
        return System.nanoTime() - lastAnswerAt >= time.toNanos();
    }

    /** Takes a request's whole way but for the network, and drops the reply. Observers do not hear of it. */
    public void postToSelf(String path, String ascii) {
        String request =
                "POST %s HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s";
        try {
            connector(LocalConnector.class).getResponse(request.formatted(path, ascii.length(), ascii));
        } catch (Exception stopping) {
            // Nobody is waiting for the reply.
        }
    }

    private <C extends Connector> C connector(Class<C> kind) {
        return Stream.of(javalin.jettyServer().server().getConnectors())
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }

    public int port() {
        return javalin.port();
    }

    /** Refuses new requests, and waits for those in flight. */
    @Override
    public void close() {
        javalin.stop();
    }

    private static void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
        config.http.prefer405over404 = true;
        config.http.maxRequestSize = MOST_BODY_BYTES;
        config.http.compressionStrategy = CompressionStrategy.GZIP;
    }

    private static void configureJetty(JettyConfig jetty, Binding binding) {
        // An upload may hold children's private details, so it never touches the disk.
        jetty.multipartConfig.maxInMemoryFileSize(MOST_UPLOAD_MEGABYTES, SizeUnit.MB);
        jetty.multipartConfig.maxTotalRequestSize(MOST_UPLOAD_MEGABYTES, SizeUnit.MB);
        jetty.threadPool = new QueuedThreadPool(THREADS);
        jetty.modifyServer(server -> {
            server.setHandler(new GracefulHandler(new SlowClients(THREADS / 2)));
            server.setErrorHandler(new ProtocolErrors());
            server.setStopTimeout(TIME_TO_FINISH.toMillis());
        });
        jetty.addConnector((server, http) -> {
            if (binding.trustProxy()) {
                http.addCustomizer(new ForwardedRequestCustomizer());
            }
            var connector = new ServerConnector(server, new HttpConnectionFactory(http));
            connector.setHost(binding.host());
            connector.setPort(binding.port());
            connector.setAcceptQueueSize(WAITING_CONNECTIONS);
            connector.setIdleTimeout(IDLE.toMillis());
            connector.setAccepting(false);
            return connector;
        });
        jetty.addConnector((server, http) -> new LocalConnector(server, new HttpConnectionFactory(http)));
    }

    /** A body that is left unread ends the connection unannounced, and the client's next request with it. */
    private static void finishReading(Context ctx) {
        long length = ctx.req().getContentLengthLong();
        // Asking whether the client has left may have taken a byte of it, and then the end is announced.
        boolean announced = "close".equals(ctx.res().getHeader(Header.CONNECTION));
        if (length > 0 && length <= MOST_BODY_BYTES && !announced && !ctx.res().isCommitted()) {
            try {
                IOUtils.consume(ctx.req().getInputStream());
            } catch (IOException clientHasLeft) {
                ctx.header(Header.CONNECTION, "close");
            }
        }
    }

    private static void addSafetyHeaders(Context ctx) {
        ctx.header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff");
        ctx.header(Header.REFERRER_POLICY, "same-origin");
    }
}
