package fourghosts.server.sandbox;

import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.server.sandbox.protocol.Message;
import fourghosts.server.sandbox.protocol.Order;
import fourghosts.server.sandbox.protocol.OrderCodec;
import fourghosts.server.sandbox.protocol.ResultCodec;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.LoggerFactory;

/**
 * Sees a job through on the caller's own thread: first in the quick lane, then if need be in the
 * slow one. Scripts are deterministic, so starting one again changes nothing.
 */
final class Dispatcher {
    private static final Duration PREVIEW_CPU = Duration.ofMillis(250);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(45);
    private static final Duration REPLACEMENT_PATIENCE = Duration.ofSeconds(5);
    private static final long POLL_MILLIS = 50;

    private final SandboxSettings settings;
    private final Scheduler<WorkerProcess> scheduler;
    private final WorkerPool pool;

    Dispatcher(SandboxSettings settings, Scheduler<WorkerProcess> scheduler, WorkerPool pool) {
        this.settings = settings;
        this.scheduler = scheduler;
        this.pool = pool;
    }

    static SandboxFailureException closed() {
        return new SandboxFailureException("The sandbox has been closed");
    }

    ScriptResult play(ScriptJob job, Purpose purpose, Caller caller) {
        boolean heldBack = caller.history().isHeldBack(System.nanoTime());
        if (heldBack && purpose == Purpose.PREVIEW) {
            throw scheduler.refusal(Lane.SLOW);
        }
        Order order = order(job, purpose);
        var message = new Message(Message.Signal.PLAY, OrderCodec.encode(order));
        Lane lane = heldBack ? Lane.SLOW : Lane.QUICK;
        int crashes = 0;
        while (true) {
            var turn = new Turn(awaitWorker(caller, lane), lane, purpose, caller, scheduler);
            try {
                Message reply = converse(turn, message, order, caller);
                if (reply.signal() == Message.Signal.RESULT) {
                    throttleIfCostly(reply);
                    return ResultCodec.decode(reply.body(), job);
                }
                if (reply.signal() == Message.Signal.BAD_JOB) {
                    throw new BrokenLessonException(reply.text());
                }
                turn.throwIfGivenUp();
                lane = Lane.SLOW;
            } catch (IOException e) {
                LoggerFactory.getLogger(Dispatcher.class).warn("A script worker failed: {}", e.toString());
                // The fault may be the worker's alone; but a job that keeps meeting it must not go on.
                if (++crashes > settings.workers()) {
                    throw new SandboxFailureException("No worker could play the script", e);
                }
                lane = crashes > 1 && purpose == Purpose.RUN ? Lane.SLOW : lane;
            }
        }
    }

    void awaitAnyWorker() {
        scheduler.release(awaitWorker(new Caller(new ClientHistory(), () -> false), Lane.QUICK));
    }

    private Order order(ScriptJob job, Purpose purpose) {
        Permissions permissions = job.permissions();
        if (purpose == Purpose.PREVIEW) {
            long small = Math.min(permissions.statements(), Order.SMALL_BUDGET);
            return new Order(new ScriptJob(job.code(), job.worlds(), permissions.withStatements(small)), PREVIEW_CPU);
        }
        double scale = Math.max(1, (double) permissions.statements() / Permissions.DEFAULT_STATEMENTS);
        return new Order(job, Duration.ofMillis((long) (settings.cpuBackstop().toMillis() * scale)));
    }

    /** Has the turn played, and whatever happens gives its worker back or has it replaced. */
    private Message converse(Turn turn, Message message, Order order, Caller caller) throws IOException {
        long start = System.nanoTime();
        boolean reusable = false;
        try {
            Message reply = turn.play(message, order.cpu());
            reusable = !reply.last();
            if (reply.signal() == Message.Signal.BROKEN) {
                throw new IOException(reply.text());
            }
            if (reply.last()) {
                caller.history().costAWorker(System.nanoTime());
            } else if (reply.signal() == Message.Signal.RESULT) {
                caller.history().behaved();
            }
            return reply;
        } finally {
            long now = System.nanoTime();
            caller.history().used(now - start, now);
            if (reusable) {
                scheduler.release(turn.worker());
            } else {
                pool.discard(turn.worker());
            }
        }
    }

    /** Keeps even a client that we cannot recognise from using workers up faster than they are replaced. */
    private void throttleIfCostly(Message reply) {
        if (reply.last()) {
            try {
                pool.awaitReplacements(REPLACEMENT_PATIENCE);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private WorkerProcess awaitWorker(Caller caller, Lane lane) {
        Scheduler.Ticket<WorkerProcess> ticket = scheduler.join(caller.history(), lane);
        try {
            while (true) {
                try {
                    return ticket.worker().get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillWaiting) {
                    throwIfPointless(ticket, caller);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw Caller.gone();
                } catch (ExecutionException refused) {
                    throw refused.getCause() instanceof RuntimeException cause ? cause : closed();
                }
            }
        } catch (RuntimeException e) {
            scheduler.leave(ticket);
            throw e;
        }
    }

    private void throwIfPointless(Scheduler.Ticket<WorkerProcess> ticket, Caller caller) {
        if (pool.isClosed()) {
            throw closed();
        }
        if (caller.isGone()) {
            throw Caller.gone();
        }
        if (System.nanoTime() - ticket.arrivedAt() > LONGEST_WAIT.toNanos()) {
            throw scheduler.refusal(ticket.lane());
        }
    }
}
