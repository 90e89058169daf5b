package fourghosts.server.sandbox.worker;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;

/** Measures the work done for one thread. Waiting for a core does not count, nor does compiling. */
final class CpuClock {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private final long threadId;

    /** Time spent running the thread, and collecting its garbage. */
    record Reading(Duration running, Duration collecting) {
        Reading since(Reading start) {
            return new Reading(running.minus(start.running), collecting.minus(start.collecting));
        }

        boolean exceeds(Duration limit) {
            return running.plus(collecting).compareTo(limit) > 0;
        }

        boolean isMostlyCollecting() {
            return collecting.compareTo(running) > 0;
        }
    }

    CpuClock(Thread thread) {
        threadId = thread.getId();
    }

    Reading read() {
        long collecting = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            collecting += collector.getCollectionTime();
        }
        return new Reading(Duration.ofNanos(threads.getThreadCpuTime(threadId)), Duration.ofMillis(collecting));
    }
}
