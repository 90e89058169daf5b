package fourghosts.server.bench;

import fourghosts.server.http.Json;
import fourghosts.server.testing.ServerProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A bot that computes for itself, here and in QuickJS, which is installed into the build folder for the purpose. */
final class SearchSection implements Section {
    private static final Path QUICKJS = Path.of("server", "target", "quickjs");
    private static final int TIMES = 21;

    @Override
    public void measure(Table table) throws Exception {
        if (!Files.isDirectory(QUICKJS.resolve("node_modules"))) {
            Files.createDirectories(QUICKJS);
            Programs.run(
                    QUICKJS,
                    List.of(
                            "npm",
                            "install",
                            "--silent",
                            "--ignore-scripts",
                            "--prefix",
                            ".",
                            "quickjs-emscripten@0.32.0"));
        }
        String bot = Workloads.read("search-bot.js");
        String reply;
        double millis;
        try (var server = new ServerProcess()) {
            var client = new RunClient(server.api().origin());
            reply = RunClient.text(client.run(bot, null));
            Timings.of(3 * TIMES, () -> client.run(bot, null));
            millis = Timings.of(TIMES, () -> client.run(bot, null)).median();
        }
        String maze = Json.MAPPER
                .readTree(reply.lines().findFirst().orElseThrow())
                .get("maze")
                .toString();
        List<String> printed =
                Programs.run(QUICKJS, List.of("node", "-e", Workloads.read("quickjs.cjs"), bot, maze, "" + TIMES));
        RunClient.expect(reply, "\"output\":[\"" + printed.get(0) + "\"]");
        double quickJs = printed.stream()
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .sorted()
                .toArray()[TIMES / 2];
        table.add(Row.of("A bot that searches breadth first on each of 250 ticks, over HTTP", Row.time(millis))
                .beside(Row.number(millis / quickJs) + " times the time of QuickJS in process, with no game ("
                        + Row.time(quickJs) + ")"));
    }
}
