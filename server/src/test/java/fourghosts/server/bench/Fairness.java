package fourghosts.server.bench;

import fourghosts.server.http.Json;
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
import java.util.stream.IntStream;

/**
 * Times ordinary runs while other clients do their worst, then shows the memory over many runs. As with curl, every
 * request comes from one address on a new connection, and no two scripts are alike, so nothing tells the clients apart.
 *
 * <p>Arguments: the seconds for each load (20) and the number of runs for the memory (100,000).
 */
public final class Fairness {
    private static final String ORDINARY = "pac_game() left(5) up(6) right(10)";
    private static final Duration SETTLING = Duration.ofSeconds(12);
    private static final Duration THINKING = Duration.ofMillis(20);
    private static final int MEMORY_READINGS = 10;

    private record Load(String name, int clients, String code) {}

    private static final List<Load> LOADS = List.of(
            new Load("nobody else", 0, ""),
            new Load("10 endless loops", 10, "while (true) {}"),
            new Load("10 endless walks", 10, "pac_game({ghosts: []}); while (true) left(1)"),
            new Load("1 worker killer", 1, "(7n ** 100000000n).toString()"),
            new Load("1 memory flood", 1, "const all = []; while (true) all.push(new Array(1e5).fill(0.5))"));

    private final ServerProcess server;
    private final AtomicInteger serial = new AtomicInteger();

    private Fairness(ServerProcess server) {
        this.server = server;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Duration each = Duration.ofSeconds(args.length > 0 ? Integer.parseInt(args[0]) : 20);
        int runs = args.length > 1 ? Integer.parseInt(args[1]) : 100_000;
        try (var server = new ServerProcess()) {
            var fairness = new Fairness(server);
            if (!each.isZero()) {
                fairness.timeOrdinaryRuns(SETTLING);
                for (Load load : LOADS) {
                    fairness.measure(load, each);
                }
            }
            fairness.soak(runs);
        }
    }

    private void measure(Load load, Duration duration) throws IOException, InterruptedException {
        List<Thread> others = new ArrayList<>();
        for (int i = 0; i < load.clients(); i++) {
            others.add(new Thread(() -> sendWithoutPause(load.code())));
        }
        others.forEach(Thread::start);
        String report = timeOrdinaryRuns(duration);
        others.forEach(Thread::interrupt);
        for (Thread other : others) {
            other.join();
        }
        System.out.printf("%-17s %s%n", load.name(), report);
    }

    private String timeOrdinaryRuns(Duration duration) throws IOException, InterruptedException {
        var timings = new Timings();
        int refused = 0;
        long mostMemory = 0;
        for (long end = System.nanoTime() + duration.toNanos(); System.nanoTime() < end; ) {
            long start = System.nanoTime();
            refused += send(ORDINARY) == HttpURLConnection.HTTP_OK ? 0 : 1;
            timings.addSince(start);
            if (timings.count() % 25 == 1) {
                mostMemory = Math.max(mostMemory, total(server.memory()));
            }
            Thread.sleep(THINKING.toMillis());
        }
        return "%s, %d refused, at most %d MB".formatted(timings, refused, mostMemory);
    }

    private void soak(int runs) throws IOException {
        for (int reading = 1; runs > 0 && reading <= MEMORY_READINGS; reading++) {
            IntStream.range(0, runs / MEMORY_READINGS).parallel().forEach(i -> {
                int status = server.api().post("/api/runs", distinct(ORDINARY)).statusCode();
                if (status != HttpURLConnection.HTTP_OK) {
                    throw new IllegalStateException("An ordinary run got status " + status);
                }
            });
            List<Long> memory = server.memory();
            System.out.printf("after %,7d runs: %d MB %s%n", reading * runs / MEMORY_READINGS, total(memory), memory);
        }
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
        URI origin = URI.create(server.api().origin());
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

    private static long total(List<Long> megabytes) {
        return megabytes.stream().mapToLong(Long::longValue).sum();
    }
}
