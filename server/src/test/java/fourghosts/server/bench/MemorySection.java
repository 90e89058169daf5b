package fourghosts.server.bench;

import fourghosts.server.testing.ServerProcess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The resident memory of a server and its workers, over 100,000 runs. */
final class MemorySection implements Section {
    private static final int READINGS = 50;
    private static final int CLIENTS = 20;
    private static final int RUNS_EACH = 100;
    private static final int MOST_MEGABYTES = 1_000;
    private static final double MOST_GROWTH = 1.05;

    @Override
    public void measure(Table table) throws Exception {
        List<Long> readings = new ArrayList<>();
        try (var server = new ServerProcess()) {
            var client = new RunClient(server.api().origin());
            while (readings.size() < READINGS) {
                Crowd.time(CLIENTS, RUNS_EACH, client::runLesson);
                readings.add(server.memory().stream().mapToLong(Long::longValue).sum());
            }
        }
        long early = Collections.max(readings.subList(0, READINGS / 2));
        long most = Collections.max(readings);
        table.add(Row.of("Server and workers over 100,000 runs, most resident memory", most + " MB")
                .beside(early + " MB in the first 50,000")
                .target("1 GB, flat", most < MOST_MEGABYTES && most <= early * MOST_GROWTH));
    }
}
