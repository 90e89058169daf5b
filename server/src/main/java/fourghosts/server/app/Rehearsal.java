package fourghosts.server.app;

import fourghosts.server.http.Json;
import fourghosts.server.http.WebServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs that a new server sends itself, so that no learner waits for classes to load or for the compiler. */
final class Rehearsal {
    private static final int OPENING_RUNS = 18;
    private static final int RUNS = 12_000;
    private static final Duration LULL = Duration.ofMillis(250);

    private static final List<String> REQUESTS = Stream.of(
                    Map.of("lesson", "ghost-vectors", "code", "pac_game() left(5) up(6) right(10)"),
                    Map.of("lesson", "ghost-vectors", "code", "left(5)\nup(6)\nright(3)", "preview", true),
                    Map.of("code", "for (let i = 0; i < 3; i++) { left(2); print(pac().x) }"))
            .map(Json::write)
            .toList();

    private final WebServer server;

    Rehearsal(WebServer server) {
        this.server = server;
    }

    /** Returns after the first few runs. The rest fill the lulls between real requests. */
    void begin() {
        IntStream.range(0, OPENING_RUNS).forEach(this::send);
        var rest = new Thread(this::carryOn, "rehearsal");
        rest.setDaemon(true);
        rest.start();
    }

    private void carryOn() {
        for (int count = OPENING_RUNS; count < RUNS && server.isRunning(); count++) {
            while (server.isRunning() && !server.hasBeenQuietFor(LULL)) {
                LockSupport.parkNanos(LULL.toNanos());
            }
            send(count);
        }
    }

    private void send(int count) {
        server.postToSelf("/api/runs", REQUESTS.get(count % REQUESTS.size()));
    }
}
