package fourghosts.server.bench;

import java.util.ArrayList;
import java.util.List;

/** How long each of many calls took. Thread-safe. */
final class Timings {
    private final List<Long> nanos = new ArrayList<>();

    interface Call {
        void run() throws Exception;
    }

    /** Times a call, over and over. */
    static Timings of(int times, Call call) throws Exception {
        var timings = new Timings();
        for (int i = 0; i < times; i++) {
            long start = System.nanoTime();
            call.run();
            timings.addSince(start);
        }
        return timings;
    }

    synchronized void addSince(long startNanos) {
        nanos.add(System.nanoTime() - startNanos);
    }

    synchronized void addMillis(double millis) {
        nanos.add(Math.round(millis * 1e6));
    }

    synchronized int count() {
        return nanos.size();
    }

    double median() {
        return percentile(0.5);
    }

    /** The milliseconds within which this share of the calls ended. */
    synchronized double percentile(double share) {
        List<Long> sorted = nanos.stream().sorted().toList();
        return sorted.get((int) Math.ceil(share * sorted.size()) - 1) / 1e6;
    }
}
