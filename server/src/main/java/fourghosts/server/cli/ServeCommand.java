package fourghosts.server.cli;

import fourghosts.lessons.Course;
import fourghosts.server.app.Application;
import fourghosts.server.app.Settings;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxSettings;
import fourghosts.server.storage.Database;
import io.javalin.util.JavalinException;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Start the server. Each option can also be set as FOURGHOSTS_<NAME> in the environment.")
final class ServeCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "${env:FOURGHOSTS_PORT:-8080}",
            description = "The port to listen on (default: 8080).")
    private int port;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            defaultValue = "${env:FOURGHOSTS_HOST:-127.0.0.1}",
            description = "The address to listen on (default: 127.0.0.1). Use 0.0.0.0 to let other computers in.")
    private String host;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            defaultValue = "${env:FOURGHOSTS_BASE_URL}",
            description = "The address that links begin with, if not the one in the browser.")
    private @Nullable String baseUrl;

    @Option(
            names = "--trust-proxy",
            defaultValue = "${env:FOURGHOSTS_TRUST_PROXY:-false}",
            description = "Believe X-Forwarded headers. Only for a server that nothing but its proxy can reach.")
    private boolean trustProxy;

    @Option(
            names = "--metrics-token",
            paramLabel = "TOKEN",
            defaultValue = "${env:FOURGHOSTS_METRICS_TOKEN}",
            description = "Serve /metrics to whoever sends this bearer token.")
    private @Nullable String metricsToken;

    @Option(
            names = "--share-storage",
            paramLabel = "MB",
            defaultValue = "${env:FOURGHOSTS_SHARE_STORAGE:-" + Settings.SHARE_MEGABYTES + "}",
            description =
                    "Room for the shares of visitors with no account (default: " + Settings.SHARE_MEGABYTES + ").")
    private long shareMegabytes;

    @Mixin
    private StorageOptions storage;

    @Mixin
    private CourseOptions lessons;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        Settings settings = settings();
        boolean isOpenToAll = Addresses.resolve(host).isAnyLocalAddress();
        // The workers start first, and get ready while the rest does.
        try (Sandbox sandbox = Sandbox.start(SandboxSettings.forServer())) {
            // The course is read once, here, while the database opens.
            new Thread(Course::builtIn, "course").start();
            Database database = storage.open();
            var application = new Application(sandbox, database, lessons.load(), settings, Clock.systemUTC());
            int boundPort = listen(application);
            Runtime.getRuntime().addShutdownHook(new Thread(application::close));
            announce(application, settings, isOpenToAll, boundPort);
            Thread.currentThread().join();
        }
        return 0;
    }

    private Settings settings() {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new InputException("--port must be from 0 to " + HIGHEST_PORT + ".");
        }
        String origin = baseUrl == null || baseUrl.isBlank() ? null : baseUrl.replaceAll("/+$", "");
        if (origin != null && !origin.matches("https?://[^/\\s?#@]+")) {
            throw new InputException("--base-url must look like https://ghosts.example.org, with no path.");
        }
        return new Settings(
                origin,
                trustProxy,
                metricsToken == null || metricsToken.isBlank() ? null : metricsToken,
                shareMegabytes);
    }

    private int listen(Application application) {
        try {
            return application.start(host, port, true);
        } catch (JavalinException e) {
            application.close();
            String cause = String.valueOf(ExceptionUtils.getRootCause(e).getMessage());
            throw new InputException("Cannot listen on port " + port + " of " + host + ": " + cause
                    + ". Choose another --port or --host.");
        }
    }

    private void announce(Application application, Settings settings, boolean isOpenToAll, int boundPort) {
        PrintWriter out = spec.commandLine().getOut();
        String local = Addresses.url(isOpenToAll ? "127.0.0.1" : host, boundPort);
        out.println("Four Ghosts is at " + local);
        List<String> forLearners = settings.baseUrl() != null
                ? List.of(settings.baseUrl())
                : isOpenToAll ? Addresses.onNetwork(boundPort) : List.of();
        if (!forLearners.isEmpty()) {
            out.println("Learners should type " + String.join(" or ", forLearners));
        } else if (isOpenToAll) {
            out.println("This computer is on no network, so learners cannot reach it yet.");
        }
        String origin = forLearners.isEmpty() ? local : forLearners.get(0);
        application
                .accounts()
                .setupPath()
                .ifPresent(path -> out.println(
                        "To run a class, create the administrator with this one-time link: " + origin + path));
    }
}
