package fourghosts.server.sandbox.worker;

import fourghosts.server.sandbox.js.Halt;
import fourghosts.server.sandbox.js.Interpreter;
import fourghosts.server.sandbox.protocol.Message;
import fourghosts.server.sandbox.protocol.Order;
import fourghosts.server.sandbox.protocol.Pipe;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Polices the job on the guest thread from a thread of its own. While it watches a job it alone
 * uses the pipe: it checks in with the server, which is also how it learns that the server has died.
 */
final class Watchdog {
    private static final Duration ROUND = Duration.ofMillis(25);
    private static final Duration CHECK_IN_INTERVAL = Duration.ofMillis(45);

    /** The CPU time that a halted script gets to notice, before the worker gives up its life. */
    private static final Duration GRACE = Duration.ofMillis(250);

    private final Pipe pipe;
    private final Interpreter interpreter;
    private @Nullable Watch watch;
    private boolean lastWasHeavy;

    private static final class Watch {
        private final Job job;
        private final Duration cpu;
        private CpuClock.@Nullable Reading start;
        private boolean outgrown;
        private long checkedInAt;
        private Halt.@Nullable Reason halt;
        private @Nullable Duration haltedAt;

        Watch(Job job, Duration cpu) {
            this.job = job;
            this.cpu = cpu;
        }
    }

    private Watchdog(Pipe pipe, Interpreter interpreter) {
        this.pipe = pipe;
        this.interpreter = interpreter;
    }

    /** Starts watching the calling thread. */
    static Watchdog start(Pipe pipe, Interpreter interpreter) {
        var watchdog = new Watchdog(pipe, interpreter);
        Thread guest = Thread.currentThread();
        new Thread(() -> watchdog.patrol(new CpuClock(guest)), "watchdog").start();
        return watchdog;
    }

    synchronized void watch(Job job, Duration cpu) {
        watch = new Watch(job, cpu);
    }

    synchronized boolean isWatching() {
        return watch != null;
    }

    /** Whether the job that it watched last outgrew the small budget. */
    synchronized boolean sawAHeavyJob() {
        return lastWasHeavy;
    }

    synchronized void rest() {
        lastWasHeavy = watch != null && watch.outgrown;
        watch = null;
    }

    /** The job has spent the small budget, and goes on only if the server agrees. */
    synchronized void outgrown() {
        if (watch != null && watch.halt == null) {
            checkIn(watch);
        }
    }

    /** Looks in at intervals rather than being woken for each job, which a quick job never feels. */
    private void patrol(CpuClock clock) {
        while (true) {
            LockSupport.parkNanos(ROUND.toNanos());
            try {
                inspect(clock);
            } catch (RuntimeException | Error e) {
                // The guest thread is about to meet a full heap too, and reports it.
                if (!FullHeap.caused(e)) {
                    throw e;
                }
            }
        }
    }

    private synchronized void inspect(CpuClock clock) {
        if (watch == null) {
            return;
        }
        CpuClock.Reading now = clock.read();
        if (watch.start == null) {
            watch.start = now;
        }
        CpuClock.Reading spent = now.since(watch.start);
        if (watch.halt != null) {
            insist(watch, watch.halt, spent.running());
        } else if (spent.exceeds(watch.cpu)) {
            halt(watch, spent.isMostlyCollecting() ? Halt.Reason.MEMORY : Halt.Reason.TIME);
        } else if (isCheckInDue(watch, spent)) {
            checkIn(watch);
        }
    }

    private static boolean isCheckInDue(Watch watched, CpuClock.Reading spent) {
        return watched.outgrown
                ? System.nanoTime() - watched.checkedInAt > CHECK_IN_INTERVAL.toNanos()
                : spent.exceeds(Order.SMALL_CPU);
    }

    private void checkIn(Watch watched) {
        watched.outgrown = true;
        try {
            pipe.send(Message.of(Message.Signal.CHECK_IN));
            if (pipe.receive().signal() == Message.Signal.STOP) {
                halt(watched, Halt.Reason.STOPPED);
            }
        } catch (IOException serverHasGone) {
            WorkerMain.exit();
        }
        watched.checkedInAt = System.nanoTime();
    }

    private void halt(Watch watched, Halt.Reason reason) {
        watched.halt = reason;
        interpreter.interrupt(reason);
    }

    /** A script that is stuck inside a built-in can only be stopped by ending the JVM. */
    private void insist(Watch watched, Halt.Reason reason, Duration running) {
        if (watched.haltedAt == null) {
            watched.haltedAt = running;
        }
        if (running.minus(watched.haltedAt).compareTo(GRACE) < 0) {
            interpreter.interrupt(reason);
            return;
        }
        try {
            pipe.send(watched.job.abandon(reason).asLast());
        } catch (IOException serverHasGone) {
            // There is nobody left to tell.
        }
        WorkerMain.exit();
    }
}
