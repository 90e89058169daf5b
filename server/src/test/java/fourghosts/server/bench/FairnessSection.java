package fourghosts.server.bench;

import fourghosts.server.http.Json;
import fourghosts.server.testing.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Times ordinary runs while other clients do their worst. As with curl, every
 * request comes from one address on a new connection, and no two scripts are alike, so nothing tells the clients apart.
 */
final class FairnessSection implements Section {
    private static final Duration EACH = Duration.ofSeconds(12);
    private static final Duration THINKING = Duration.ofMillis(20);

    private record Load(String name, int clients, String code, int targetMillis) {}

    private static final List<Load> LOADS = List.of(
            new Load("10 clients' endless loops", 10, "while (true) {}", 100),
            new Load("a client that kills workers", 1, "(7n ** 100000000n).toString()", 500));

    private final AtomicInteger serial = new AtomicInteger();
    private URI origin;

    @Override
    public void measure(Table table) throws Exception {
        try (var server = new ServerProcess()) {
            origin = URI.create(server.api().origin());
            for (Load load : LOADS) {
                List<Thread> others = new ArrayList<>();
                for (int i = 0; i < load.clients(); i++) {
                    others.add(new Thread(() -> sendWithoutPause(load.code())));
                }
                others.forEach(Thread::start);
                table.add(timeOrdinaryRuns(load));
                others.forEach(Thread::interrupt);
                for (Thread other : others) {
                    other.join();
                }
            }
        }
    }

    private Row timeOrdinaryRuns(Load load) throws IOException, InterruptedException {
        var timings = new Timings();
        int refused = 0;
        for (long end = System.nanoTime() + EACH.toNanos(); System.nanoTime() < end; ) {
            long start = System.nanoTime();
            refused += send(Workloads.FOUR_CALLS) == HttpURLConnection.HTTP_OK ? 0 : 1;
            timings.addSince(start);
            Thread.sleep(THINKING.toMillis());
        }
        double p95 = timings.percentile(0.95);
        return Row.of("Ordinary runs beside " + load.name() + ", p95", Row.time(p95) + ", " + refused + " refused")
                .target(Row.time(load.targetMillis()) + ", none refused", p95 <= load.targetMillis() && refused == 0);
    }

    private void sendWithoutPause(String code) {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                send(code);
            } catch (IOException hungUp) {
                return;
            }
        }
    }

    /** Returns the status once the last byte has come. An interrupt hangs up. */
    private int send(String code) throws IOException {
        String body = Json.write(distinct(code));
        String request = "POST /api/runs HTTP/1.1\r\nHost: %s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(origin.getAuthority(), body.length(), body);
        try (var channel = SocketChannel.open(new InetSocketAddress(origin.getHost(), origin.getPort()))) {
            Channels.newOutputStream(channel).write(request.getBytes(StandardCharsets.UTF_8));
            InputStream reply = Channels.newInputStream(channel);
            String statusLine = new String(reply.readNBytes("HTTP/1.1 200".length()), StandardCharsets.UTF_8);
            reply.transferTo(OutputStream.nullOutputStream());
            return Integer.parseInt(statusLine.split(" ")[1]);
        }
    }

    private Map<String, String> distinct(String code) {
        return Map.of("code", code + " // " + serial.incrementAndGet());
    }
}
