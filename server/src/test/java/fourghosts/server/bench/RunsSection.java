package fourghosts.server.bench;

import fourghosts.server.reference.Reference;
import fourghosts.server.testing.ServerProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs over HTTP, from the moment that a server starts until it is warm. */
final class RunsSection implements Section {
    private static final int CLASS = 35;
    private static final int TIMES_QUICKER = 30;
    private static final int WARM_UP_RUNS_EACH = 600;

    /** Stands for the time that a class takes to open its lesson. */
    static final Duration SETTLING = Duration.ofSeconds(30);

    private static final List<String> NODE = List.of(
            "node",
            "-e",
            "const moves = [], pac_game = () => {}, left = (n) => moves.push(n), up = left, right = left;"
                    + "pac_game(); left(5); up(6); right(10); console.log(moves)");

    @Override
    public void measure(Table table) throws Exception {
        Timings.Call node = () -> Programs.run(Path.of("."), NODE);
        double nodeMillis = Timings.of(31, node).median();
        double nodesASecond = 1000 * CLASS * 2 / Crowd.time(CLASS, 2, node);
        coldStarts(table);
        try (var server = new ServerProcess()) {
            var client = new RunClient(server.api().origin());
            RunClient.expect(RunClient.text(client.runLesson()), "\"passed\":true");
            Thread.sleep(SETTLING.toMillis());
            table.add(oneClient("its first 300 runs", Timings.of(300, client::runLesson), nodeMillis));
            Crowd.time(CLASS, WARM_UP_RUNS_EACH, client::runLesson);
            table.add(manyClients(client, nodesASecond));
            table.add(oneClient("warm", Timings.of(2_000, client::runLesson), nodeMillis));
            table.add(Row.within(
                    "A bot that reads sensors on each of 600 ticks",
                    bot(client, Workloads.read("sensor-bot.js"), "\"ticks\":600"),
                    30));
            table.add(Row.within(
                    "The `look_ahead` bot clears the board",
                    bot(client, Reference.load().bot(), "\"outcome\":\"cleared\""),
                    500));
            longRun(client).forEach(table::add);
        }
    }

    private static void coldStarts(Table table) throws Exception {
        var starts = new Timings();
        var classes = new Timings();
        for (int i = 0; i < 5; i++) {
            long start = System.nanoTime();
            try (var server = new ServerProcess()) {
                starts.addSince(start);
                classes.addMillis(
                        Crowd.time(CLASS, 1, new RunClient(server.api().origin())::runLesson));
            }
        }
        table.add(Row.within("A first start, until healthy", starts.median(), 3_000));
        table.add(Row.within("35 learners press Run at that moment, the last served", classes.median(), 500));
    }

    private static Row oneClient(String when, Timings timings, double nodeMillis) {
        double ratio = nodeMillis / timings.median();
        return Row.of("The `ghost-vectors` run over HTTP, median, " + when, Row.time(timings.median()))
                .beside(Row.number(ratio) + " times quicker than a fresh `node` (" + Row.time(nodeMillis) + ")")
                .target(TIMES_QUICKER + " times", ratio >= TIMES_QUICKER);
    }

    private static Row manyClients(RunClient client, double nodesASecond) throws Exception {
        int each = 200;
        double runsASecond = 1000 * CLASS * each / Crowd.time(CLASS, each, client::runLesson);
        double ratio = runsASecond / nodesASecond;
        return Row.of("The `ghost-vectors` run from 35 clients, warm", Row.number(runsASecond) + " runs/s")
                .beside(Row.number(ratio) + " times `node` (" + Row.number(nodesASecond) + " runs/s)")
                .target(TIMES_QUICKER + " times", ratio >= TIMES_QUICKER);
    }

    private static double bot(RunClient client, String code, String ending) throws Exception {
        RunClient.expect(RunClient.text(client.run(code, null)), ending);
        return Timings.of(41, () -> client.run(code, null)).median();
    }

    private static List<Row> longRun(RunClient client) throws Exception {
        List<RunClient.Delivery> deliveries = new ArrayList<>();
        for (int i = 0; i < 11; i++) {
            deliveries.add(client.follow(Workloads.read("long-run.js")));
        }
        deliveries.sort(Comparator.comparingDouble(RunClient.Delivery::lastByteMillis));
        RunClient.Delivery median = deliveries.get(deliveries.size() / 2);
        RunClient.expect(median.end(), "\"ticks\":20000");
        return List.of(
                Row.within("A 20,000-tick run with four ghosts: first frame", median.firstFrameMillis(), 100),
                Row.within("The same: last frame", median.lastByteMillis(), 500),
                Row.of("The same: on the wire", Row.number(median.bytes() / 1e3) + " kB")
                        .target("1 MB", median.bytes() < 1e6));
    }
}
