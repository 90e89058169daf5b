package fourghosts.server.sandbox.protocol;

import fourghosts.lessons.script.ScriptJob;
import java.time.Duration;

/** A job as a worker gets it, with the CPU time after which it ends in a time limit. */
public record Order(ScriptJob job, Duration cpu) {
    /** The statements that a job may run before its worker checks in, and all that a preview gets. */
    public static final long SMALL_BUDGET = 250_000;

    /** The same for work that counts no statements. */
    public static final Duration SMALL_CPU = Duration.ofMillis(100);

    public long statements() {
        return job.permissions().statements();
    }
}
