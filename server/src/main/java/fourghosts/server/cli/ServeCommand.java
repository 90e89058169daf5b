package fourghosts.server.cli;

import fourghosts.server.app.Application;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxSettings;
import io.javalin.util.JavalinBindException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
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

    @Mixin
    private StorageOptions storage;

    @Mixin
    private CourseOptions lessons;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        // The workers start first, and get ready while the rest does.
        Sandbox sandbox = Sandbox.start(SandboxSettings.forServer());
        var application = new Application(
                sandbox, storage.open(), lessons.load(), baseUrl == null ? null : baseUrl.replaceAll("/+$", ""));
        Runtime.getRuntime().addShutdownHook(new Thread(application::close));
        try {
            String address = "http://" + host + ":" + application.start(host, port);
            PrintWriter out = spec.commandLine().getOut();
            out.println("Four Ghosts is at " + address);
            application
                    .accounts()
                    .setupPath()
                    .ifPresent(path -> out.println(
                            "To run a class, create the administrator with this one-time link: " + address + path));
        } catch (JavalinBindException e) {
            throw new InputException("Port " + port + " is taken. Choose another with --port.");
        }
        Thread.currentThread().join();
        return 0;
    }
}
