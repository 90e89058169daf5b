package fourghosts.server.bench;

import static java.util.stream.Collectors.joining;

import fourghosts.server.cli.Main;
import fourghosts.server.testing.Api;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A real server in a JVM of its own, on a free loopback port, with a throwaway data folder. */
final class ServerProcess implements AutoCloseable {
    private final Path data = Files.createTempDirectory("fourghosts-bench");
    private final Process process;
    private final Api api;

    /** Returns once the server can serve runs. */
    ServerProcess() throws IOException {
        process = new ProcessBuilder(command("serve", "--host", "127.0.0.1", "--port", "0", "--data", data.toString()))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String greeting = process.inputReader().readLine();
        if (greeting == null) {
            throw new IOException("The server did not start");
        }
        api = new Api(greeting.substring(greeting.indexOf("http://")));
    }

    /** The command line of the jar that {@code -Dfourghosts.jar} names, or else of this class path. */
    static List<String> command(String... arguments) {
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

    Api api() {
        return api;
    }

    /** The resident megabytes of the server, then of each worker. */
    List<Long> memory() throws IOException {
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

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        FileUtils.deleteQuietly(data.toFile());
    }
}
