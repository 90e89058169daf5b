package fourghosts.server.sandbox;

import java.time.Duration;

/**
 * The size of a sandbox.
 *
 * @param workers worker JVMs; with more than one, the slow lane never takes the last
 * @param slowWorkers how many of them may play heavy scripts at once
 * @param slowQueue how many heavy scripts may wait for one
 * @param warmUp whether workers practise on scripts of their own when they start
 * @param cpuBackstop the CPU time that goes with the default statement budget
 */
public record SandboxSettings(int workers, int slowWorkers, int slowQueue, boolean warmUp, Duration cpuBackstop) {
    private static final int MOST_CORES_USED = 8;
    private static final int SLOW_QUEUE = 32;
    private static final Duration CPU_BACKSTOP = Duration.ofSeconds(5);

    /** A worker for each core, half of them open to heavy scripts, and a warm spare. */
    public static SandboxSettings forServer() {
        int cores = Math.max(2, Math.min(MOST_CORES_USED, Runtime.getRuntime().availableProcessors()));
        return new SandboxSettings(cores + 1, cores / 2, SLOW_QUEUE, true, CPU_BACKSTOP);
    }

    /** One worker that starts as soon as it can: no spare, no lanes and no warm-up. */
    public static SandboxSettings forCommandLine() {
        return new SandboxSettings(1, 1, SLOW_QUEUE, false, CPU_BACKSTOP);
    }

    public SandboxSettings withCpuBackstop(Duration backstop) {
        return new SandboxSettings(workers, slowWorkers, slowQueue, warmUp, backstop);
    }
}
