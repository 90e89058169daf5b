package fourghosts.server.testing;

import static java.util.stream.Collectors.joining;

import fourghosts.server.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A real server in a JVM of its own, on a free loopback port, with a throwaway data folder. */
public final class ServerProcess implements AutoCloseable {
    private final Path data;
    private final Process process;
    private final List<String> output = new CopyOnWriteArrayList<>();
    private final CompletableFuture<String> origin = new CompletableFuture<>();
    private final Api api;

    /** Returns once the server can serve runs. The options are added to those of {@code serve}. */
    public ServerProcess(String... options) throws IOException {
        this(Files.createTempDirectory("fourghosts-server"), options);
    }

    /** Serves a data folder that was filled beforehand, and deletes it on closing. */
    public ServerProcess(Path data, String... options) throws IOException {
        this.data = data;
        List<String> command = command("serve", "--host", "127.0.0.1", "--port", "0", "--data", data.toString());
        command.addAll(List.of(options));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        var reader = new Thread(this::readOutput, "server-output");
        reader.setDaemon(true);
        reader.start();
        api = new Api(origin.join());
    }

    private void readOutput() {
        try {
            process.inputReader().lines().forEach(line -> {
                output.add(line);
                if (line.contains(" WARN ") || line.contains(" ERROR ")) {
                    System.err.println(line);
                } else if (line.contains("http://")) {
                    origin.complete(line.substring(line.indexOf("http://")));
                }
            });
        } catch (UncheckedIOException closed) {
            // Ending the server closes its output.
        }
        origin.completeExceptionally(new IOException("The server did not start: " + output));
    }

    /** The command line of the jar that {@code -Dfourghosts.jar} names, or else of this class path. */
    public static List<String> command(String... arguments) {
        String jar = System.getProperty("fourghosts.jar");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(
                jar == null
                        ? List.of("-cp", System.getProperty("java.class.path"), Main.class.getName())
                        : List.of("-jar", jar));
        command.addAll(List.of(arguments));
        return command;
    }

    public Api api() {
        return api;
    }

    public Path data() {
        return data;
    }

    /** Waits for the server to print a line that holds this text. */
    public String lineWith(String text) throws InterruptedException {
        while (process.isAlive()) {
            for (String line : output) {
                if (line.contains(text)) {
                    return line;
                }
            }
            Thread.sleep(5);
        }
        throw new IllegalStateException("The server ended without printing " + text);
    }

    /** The resident megabytes of the server, then of each worker. */
    public List<Long> memory() throws IOException {
        String ids = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .map(each -> Long.toString(each.pid()))
                .collect(joining(","));
        try (BufferedReader kilobytes =
                new ProcessBuilder("ps", "-o", "rss=", "-p", ids).start().inputReader()) {
            return kilobytes
                    .lines()
                    .map(line -> Long.parseLong(line.strip()) / 1024)
                    .toList();
        }
    }

    /** All that it has printed and logged. */
    public List<String> output() {
        return List.copyOf(output);
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** Ends it with no chance to tidy up. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
        FileUtils.deleteQuietly(data.toFile());
    }
}
