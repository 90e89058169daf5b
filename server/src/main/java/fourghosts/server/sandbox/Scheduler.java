package fourghosts.server.sandbox;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Decides who gets the next free worker. It never blocks and knows nothing of processes.
 *
 * @param <W> a worker
 */
final class Scheduler<W> {
    private static final int QUICK_QUEUE = 512;
    private static final long MOST_USE_COUNTED = Duration.ofMillis(1500).toNanos();

    private final SandboxSettings settings;
    private final Deque<W> idle = new ArrayDeque<>();
    private final Map<W, Lane> busy = new HashMap<>();
    private final List<Ticket<W>> quickQueue = new ArrayList<>();
    private final List<Ticket<W>> slowQueue = new ArrayList<>();

    /** A place in a queue. Its worker arrives, or is refused, through the future. */
    record Ticket<W>(ClientHistory client, Lane lane, long arrivedAt, CompletableFuture<W> worker) {
        /**
         * Clients take turns: one that has used much is served as if it had come later. The delay is
         * bounded, so nobody starves, and is in scale with the jobs of the lane.
         */
        long dueIn(long now) {
            long use = Math.min(client.recentUse(now), MOST_USE_COUNTED);
            return arrivedAt - now + (lane == Lane.SLOW ? use * 10 : use / 10);
        }
    }

    Scheduler(SandboxSettings settings) {
        this.settings = settings;
    }

    /** Joins a queue. If that overfills it, whoever would be served last is refused. */
    synchronized Ticket<W> join(ClientHistory client, Lane lane) {
        var ticket = new Ticket<W>(client, lane, System.nanoTime(), new CompletableFuture<>());
        List<Ticket<W>> queue = queue(lane);
        queue.add(ticket);
        dispatch();
        if (queue.size() > (lane == Lane.SLOW ? settings.slowQueue() : QUICK_QUEUE)) {
            Ticket<W> last = Collections.max(queue, turnOrder());
            queue.remove(last);
            last.worker().completeExceptionally(refusal(lane));
        }
        return ticket;
    }

    /** Gives up a place, and with it any worker that has just been granted. */
    synchronized void leave(Ticket<W> ticket) {
        if (!queue(ticket.lane()).remove(ticket) && !ticket.worker().isCompletedExceptionally()) {
            release(ticket.worker().join());
        }
    }

    /** Moves a running job to the slow lane if there is room, so that it need not start again. */
    synchronized boolean promote(W worker) {
        return slowQueue.isEmpty() && hasRoom(Lane.SLOW) && busy.replace(worker, Lane.SLOW) != null;
    }

    /** Whether a job may borrow the only living worker for a little longer, since nobody else wants it. */
    synchronized boolean isAlone() {
        return busy.size() == 1 && idle.isEmpty() && quickQueue.isEmpty() && slowQueue.isEmpty();
    }

    synchronized void add(W worker) {
        idle.addLast(worker);
        dispatch();
    }

    /** The worker used last is used next: it is the hottest, and the spare stays spare. */
    synchronized void release(W worker) {
        if (busy.remove(worker) != null) {
            idle.addFirst(worker);
            dispatch();
        }
    }

    synchronized void remove(W worker) {
        idle.remove(worker);
        busy.remove(worker);
        dispatch();
    }

    synchronized void failWaiting(RuntimeException cause) {
        for (List<Ticket<W>> queue : List.of(quickQueue, slowQueue)) {
            queue.forEach(ticket -> ticket.worker().completeExceptionally(cause));
            queue.clear();
        }
    }

    synchronized SandboxBusyException refusal(Lane lane) {
        int rounds = lane == Lane.SLOW ? queue(lane).size() / settings.slowWorkers() : 0;
        return new SandboxBusyException(Duration.ofSeconds(1 + rounds / 8));
    }

    synchronized SandboxLoad load() {
        return new SandboxLoad(idle.size() + busy.size(), busy.size(), quickQueue.size(), slowQueue.size());
    }

    private void dispatch() {
        serve(Lane.SLOW);
        serve(Lane.QUICK);
    }

    private void serve(Lane lane) {
        List<Ticket<W>> queue = queue(lane);
        while (!queue.isEmpty() && !idle.isEmpty() && hasRoom(lane)) {
            Ticket<W> next = Collections.min(queue, turnOrder());
            queue.remove(next);
            W worker = lane == Lane.QUICK ? idle.removeFirst() : idle.removeLast();
            busy.put(worker, lane);
            next.worker().complete(worker);
        }
    }

    private boolean hasRoom(Lane lane) {
        if (settings.workers() == 1) {
            return true;
        }
        int room = lane == Lane.QUICK
                ? settings.workers() - 1
                : Math.min(settings.slowWorkers(), idle.size() + busy.size() - 1);
        return Collections.frequency(busy.values(), lane) < room;
    }

    private Comparator<Ticket<W>> turnOrder() {
        long now = System.nanoTime();
        return Comparator.comparingLong(ticket -> ticket.dueIn(now));
    }

    private List<Ticket<W>> queue(Lane lane) {
        return lane == Lane.QUICK ? quickQueue : slowQueue;
    }
}
