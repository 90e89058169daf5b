package fourghosts.server.bench;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/** Many clients that start at the same moment. */
final class Crowd {
    private Crowd() {}

    /** The milliseconds until the last of them had made all its calls. */
    static double time(int clients, int callsEach, Timings.Call call) throws Exception {
        var start = new AtomicLong();
        var gate = new CyclicBarrier(clients, () -> start.set(System.nanoTime()));
        Callable<Long> client = () -> {
            gate.await();
            for (int i = 0; i < callsEach; i++) {
                call.run();
            }
            return System.nanoTime() - start.get();
        };
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            long slowest = 0;
            for (Future<Long> each : threads.invokeAll(Collections.nCopies(clients, client))) {
                slowest = Math.max(slowest, each.get());
            }
            return slowest / 1e6;
        } finally {
            threads.shutdownNow();
        }
    }
}
