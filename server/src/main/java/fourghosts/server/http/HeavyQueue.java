package fourghosts.server.http;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * The lane for work that holds a core for long: solving, drawing, long replays. It leaves cores free for ordinary
 * runs, and each client waits with one job at a time, so that clients take turns.
 */
public final class HeavyQueue {
    private static final int MOST_WAITING = 64;
    private static final int MOST_PER_CLIENT = 8;
    private static final Duration RETRY_AFTER = Duration.ofSeconds(2);

    private final Semaphore cores;
    private final Map<String, Line> lines = new HashMap<>();
    private int waiting;

    private static final class Line {
        final Semaphore head = new Semaphore(1, true);
        int length;
    }

    public HeavyQueue() {
        cores = new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);
    }

    /** Does the work on the calling thread when its turn comes, or refuses at once if the queue is full. */
    public <T> T run(String client, Supplier<T> work) {
        Line line = join(client);
        line.head.acquireUninterruptibly();
        try {
            return resume(work);
        } finally {
            line.head.release();
            leave(client, line);
        }
    }

    /** Does the next short slice of work that is under way, and so can no longer be refused. */
    public <T> T resume(Supplier<T> slice) {
        cores.acquireUninterruptibly();
        try {
            return slice.get();
        } finally {
            cores.release();
        }
    }

    private synchronized Line join(String client) {
        if (waiting >= MOST_WAITING) {
            throw ApiException.unavailable("The server is busy. Try again in a moment.", RETRY_AFTER);
        }
        Line line = lines.computeIfAbsent(client, key -> new Line());
        if (line.length >= MOST_PER_CLIENT) {
            throw ApiException.tooManyRequests(
                    "Your earlier requests are still waiting. Try again in a moment.", RETRY_AFTER);
        }
        line.length++;
        waiting++;
        return line;
    }

    private synchronized void leave(String client, Line line) {
        waiting--;
        if (--line.length == 0) {
            lines.remove(client);
        }
    }
}
