package fourghosts.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.json.JavalinJackson;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Serves a router's routes over HTTP. */
public final class WebServer implements AutoCloseable {
    private static final int MOST_BODY_BYTES = 1_000_000;
    private static final int MOST_UPLOAD_MEGABYTES = 3;

    private final Javalin javalin;

    public WebServer(Router router, Pages pages, Assets assets, @Nullable String baseUrl) {
        javalin = Javalin.create(config -> {
            configure(config);
            config.appData(BaseUrl.CONFIGURED, Optional.ofNullable(baseUrl));
            config.routes.before(WebServer::addSafetyHeaders);
            config.routes.get("/assets/{name}", assets::serve);
            for (Route route : router.routes()) {
                config.routes.addHttpHandler(route.method(), route.path(), ctx -> router.serve(route, ctx));
            }
            var problems = new Problems(router, pages);
            config.routes.exception(Exception.class, problems::reply);
            config.routes.exception(HttpResponseException.class, problems::reply);
        });
    }

    /** Returns the port, which the system picks if asked for 0. */
    public int start(String host, int port) {
        return javalin.start(host, port).port();
    }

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
        // An upload may hold children's private details, so it never touches the disk.
        config.jetty.multipartConfig.maxInMemoryFileSize(MOST_UPLOAD_MEGABYTES, SizeUnit.MB);
        config.jetty.multipartConfig.maxTotalRequestSize(MOST_UPLOAD_MEGABYTES, SizeUnit.MB);
    }

    private static void addSafetyHeaders(Context ctx) {
        ctx.header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff");
        ctx.header(Header.REFERRER_POLICY, "same-origin");
    }
}
