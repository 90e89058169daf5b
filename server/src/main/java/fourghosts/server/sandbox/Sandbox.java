package fourghosts.server.sandbox;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fourghosts.lessons.script.ScriptRunner;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Plays learners' scripts in worker JVMs that it starts, kills and replaces by itself. Thread-safe.
 *
 * <p>Its runners throw {@link SandboxBusyException} when a job is refused, {@link
 * SandboxFailureException} when the fault is ours, and {@link
 * java.util.concurrent.CancellationException} when the client has left.
 */
public final class Sandbox implements AutoCloseable {
    private static final int CLIENTS_REMEMBERED = 20_000;

    private final WorkerPool pool;
    private final Dispatcher dispatcher;
    private final Scheduler<WorkerProcess> scheduler;
    private final Cache<String, ClientHistory> clients;

    private Sandbox(SandboxSettings settings) {
        scheduler = new Scheduler<>(settings);
        pool = new WorkerPool(settings, scheduler);
        pool.start();
        dispatcher = new Dispatcher(settings, scheduler, pool);
        clients = Caffeine.newBuilder()
                .maximumSize(CLIENTS_REMEMBERED)
                .executor(Runnable::run)
                .build();
    }

    /**
     * Returns at once, while the first worker starts; call it before other slow work. A job sent
     * meanwhile waits for that worker.
     */
    public static Sandbox start(SandboxSettings settings) {
        return new Sandbox(settings);
    }

    /** Whether a run can be served now. */
    public boolean isReady() {
        return load().workers() > 0;
    }

    /** Blocks until a run can be served; throws {@link SandboxFailureException} if none can. */
    public void awaitReady() {
        dispatcher.awaitAnyWorker();
    }

    /** A runner for the only user there is, as on the command line. */
    public ScriptRunner runner() {
        return runner("", Purpose.RUN, () -> false);
    }

    /**
     * A runner for one request.
     *
     * @param client who is asking; clients take turns
     * @param clientHasLeft asked on the calling thread, about 20 times a second, once a job has
     *     waited or run for a while; never for a quick job on an idle server
     */
    public ScriptRunner runner(String client, Purpose purpose, BooleanSupplier clientHasLeft) {
        var caller = new Caller(clients.get(client, key -> new ClientHistory()), clientHasLeft);
        return job -> dispatcher.play(job, purpose, caller);
    }

    public SandboxLoad load() {
        return scheduler.load();
    }

    /** The worker JVMs, including one that is still starting. */
    public List<ProcessHandle> processes() {
        return pool.workers().stream().map(WorkerProcess::handle).toList();
    }

    /** Kills the workers. Jobs in flight fail, so let requests finish first. */
    @Override
    public void close() {
        pool.close();
        scheduler.failWaiting(Dispatcher.closed());
    }
}
