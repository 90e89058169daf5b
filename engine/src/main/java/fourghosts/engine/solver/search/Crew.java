package fourghosts.engine.solver.search;

import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The threads of a search. A crew of one works on the caller's own thread. */
public final class Crew implements AutoCloseable {
    /** Fewer nodes than this are done sooner than another thread wakes up. */
    private static final int WORTH_SHARING = 400;

    private static final int SHARES_PER_THREAD = 4;

    /** Work on the items from {@code from} up to {@code to}. No two threads have one share at once. */
    interface Job {
        void run(int share, int from, int to);
    }

    private final @Nullable ForkJoinPool pool;

    public Crew(int threads) {
        pool = threads > 1 ? new ForkJoinPool(threads) : null;
    }

    int shares() {
        return pool == null ? 1 : pool.getParallelism() * SHARES_PER_THREAD;
    }

    void divide(int items, Job job) {
        if (pool == null || items < WORTH_SHARING) {
            job.run(0, 0, items);
            return;
        }
        int shares = shares();
        int size = (items + shares - 1) / shares;
        pool.submit(() -> IntStream.range(0, shares)
                        .parallel()
                        .forEach(i -> job.run(i, i * size, Math.min(items, (i + 1) * size))))
                .join();
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdown();
        }
    }
}
