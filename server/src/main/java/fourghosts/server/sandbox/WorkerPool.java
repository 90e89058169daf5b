package fourghosts.server.sandbox;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Keeps the scheduler supplied with workers: starts them, and replaces those that end. */
final class WorkerPool implements AutoCloseable {
    /** Lets the first worker serve a waiting class before the others compete for the cores. */
    private static final Duration SECOND_START_DELAY = Duration.ofSeconds(4);

    private static final Duration RESTART_DELAY = Duration.ofSeconds(2);

    /** Rounds of warm-up. The first worker gets most of the jobs; the others start while there are runs to serve. */
    private static final int FIRST_WORKERS_DRILLS = 40;

    private static final int DRILLS = 6;
    private static final long POLL_MILLIS = 50;

    private final SandboxSettings settings;
    private final Scheduler<WorkerProcess> scheduler;
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(2, this::daemon);
    private final Set<WorkerProcess> workers = new HashSet<>();
    private boolean closed;

    WorkerPool(SandboxSettings settings, Scheduler<WorkerProcess> scheduler) {
        this.settings = settings;
        this.scheduler = scheduler;
    }

    void start() {
        chores.execute(this::keepFull);
        var unused = chores.scheduleWithFixedDelay(
                () -> workers().forEach(WorkerProcess::killIfSilent), 1, 1, TimeUnit.SECONDS);
    }

    /** Kills a worker, if it still lives, and has it replaced. */
    synchronized void discard(WorkerProcess worker) {
        scheduler.remove(worker);
        worker.kill();
        workers.remove(worker);
        notifyAll();
    }

    /** Waits a while, if more workers are missing than the spare makes up for. */
    synchronized void awaitReplacements(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!closed && scheduler.load().workers() < settings.workers() - 1 && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    synchronized List<WorkerProcess> workers() {
        return List.copyOf(workers);
    }

    synchronized boolean isClosed() {
        return closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        chores.shutdownNow();
        workers().forEach(this::discard);
    }

    /** One at a time, since a starting JVM keeps a core busy. */
    private void keepFull() {
        try {
            startOne(FIRST_WORKERS_DRILLS);
            awaitSecondStart();
            while (awaitVacancy()) {
                startOne(DRILLS);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void awaitSecondStart() throws InterruptedException {
        long deadline = System.nanoTime() + SECOND_START_DELAY.toNanos();
        while (deadline - System.nanoTime() > 0
                && !workers.isEmpty()
                && scheduler.load().slowWaiting() == 0) {
            wait(POLL_MILLIS);
        }
    }

    private synchronized boolean awaitVacancy() throws InterruptedException {
        while (!closed && workers.size() >= settings.workers()) {
            wait();
        }
        return !closed;
    }

    private void startOne(int drills) throws InterruptedException {
        try {
            WorkerProcess worker = launch(settings.warmUp() ? drills : 0);
            try {
                worker.awaitReady();
            } catch (IOException e) {
                discard(worker);
                throw e;
            }
            enlist(worker);
        } catch (IOException e) {
            if (!isClosed()) {
                LoggerFactory.getLogger(WorkerPool.class).warn("A script worker could not start: {}", e.toString());
            }
            if (scheduler.load().workers() == 0) {
                scheduler.failWaiting(new SandboxFailureException("A script worker could not start", e));
            }
            Thread.sleep(RESTART_DELAY.toMillis());
        }
    }

    private synchronized WorkerProcess launch(int drills) throws IOException, InterruptedException {
        if (closed) {
            throw new InterruptedException();
        }
        var worker = new WorkerProcess(WorkerLauncher.launch(drills));
        workers.add(worker);
        return worker;
    }

    private synchronized void enlist(WorkerProcess worker) {
        scheduler.add(worker);
        var unused = worker.handle().onExit().thenRun(() -> discard(worker));
        notifyAll();
    }

    private Thread daemon(Runnable task) {
        var thread = new Thread(task, "sandbox-pool");
        thread.setDaemon(true);
        return thread;
    }
}
