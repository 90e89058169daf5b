package fourghosts.server.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Sends requests by the clock, however slow the replies, and times each from when it was due. */
final class Traffic implements AutoCloseable {
    private static final int THREADS = 200;

    interface Request {
        void send(int count) throws IOException;
    }

    private final ScheduledExecutorService clock = Executors.newScheduledThreadPool(THREADS);
    private final Random chance = new Random(1);
    private final Map<String, Timings> byKind = new ConcurrentHashMap<>();
    private final AtomicInteger errors = new AtomicInteger();
    private volatile long measuringFrom = Long.MAX_VALUE;

    Traffic() {
        System.setProperty("http.maxConnections", String.valueOf(THREADS));
        System.setProperty("sun.net.http.retryPost", "false");
    }

    /** The first is sent at a random moment of the first period. */
    void every(Duration period, String kind, Request request) {
        long delay = chance.nextLong(period.toNanos());
        long first = System.nanoTime() + delay;
        var sent = new AtomicInteger();
        var unused = clock.scheduleAtFixedRate(
                () -> {
                    int count = sent.getAndIncrement();
                    long due = first + count * period.toNanos();
                    try {
                        request.send(count);
                    } catch (IOException failure) {
                        if (errors.getAndIncrement() == 0) {
                            System.err.println("The first error: " + failure);
                        }
                    }
                    if (due >= measuringFrom) {
                        byKind.computeIfAbsent(kind, key -> new Timings()).addSince(due);
                    }
                },
                delay,
                period.toNanos(),
                TimeUnit.NANOSECONDS);
    }

    void beginMeasuring() {
        measuringFrom = System.nanoTime();
    }

    Map<String, Timings> timings() {
        return new TreeMap<>(byKind);
    }

    /** Those before measuring began count too. */
    int errors() {
        return errors.get();
    }

    @Override
    public void close() throws InterruptedException {
        clock.shutdown();
        if (!clock.awaitTermination(1, TimeUnit.MINUTES)) {
            errors.incrementAndGet();
        }
    }
}
