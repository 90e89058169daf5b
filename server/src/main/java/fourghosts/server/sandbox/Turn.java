package fourghosts.server.sandbox;

import fourghosts.server.sandbox.protocol.Message;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One job's stay on one worker. Each time the worker checks in, this decides if it may go on. */
final class Turn {
    /** A job that gets less of a core than this is on a machine too busy to judge it. */
    private static final int WALL_CLOCK_PER_CPU = 12;

    private static final Duration SHORTEST_WALL_CLOCK = Duration.ofSeconds(60);

    private final WorkerProcess worker;
    private final Caller caller;
    private final Scheduler<WorkerProcess> scheduler;
    private boolean mayOutgrow;
    private @Nullable RuntimeException givenUp;

    Turn(WorkerProcess worker, Lane lane, Purpose purpose, Caller caller, Scheduler<WorkerProcess> scheduler) {
        this.worker = worker;
        this.caller = caller;
        this.scheduler = scheduler;
        // A preview's own limits are small enough for the quick lane.
        this.mayOutgrow = lane == Lane.SLOW || purpose == Purpose.PREVIEW;
    }

    WorkerProcess worker() {
        return worker;
    }

    /** Returns the worker's final reply. */
    Message play(Message order, Duration cpu) throws IOException {
        long wallClock = Math.max(cpu.toNanos() * WALL_CLOCK_PER_CPU, SHORTEST_WALL_CLOCK.toNanos());
        long deadline = System.nanoTime() + wallClock;
        Message reply = worker.ask(order);
        while (reply.signal() == Message.Signal.CHECK_IN) {
            reply = worker.ask(Message.of(mayGoOn(deadline) ? Message.Signal.GO_ON : Message.Signal.STOP));
        }
        return reply;
    }

    /** After a stop: throws unless the job should start again in the slow lane. */
    void throwIfGivenUp() {
        if (givenUp != null) {
            throw givenUp;
        }
    }

    private boolean mayGoOn(long deadline) {
        if (caller.isGone()) {
            givenUp = Caller.gone();
        } else if (System.nanoTime() - deadline > 0) {
            givenUp = scheduler.refusal(Lane.SLOW);
        } else if (!mayOutgrow) {
            mayOutgrow = scheduler.promote(worker);
        }
        return givenUp == null && (mayOutgrow || scheduler.isAlone());
    }
}
