package fourghosts.server.sandbox;

import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Real one-worker sandboxes for tests to share. Their workers end with the test JVM. */
public final class Sandboxes {
    public static final World NO_GHOSTS = World.classic().with("ghosts", List.of());

    /** Work that nothing but the end of its worker can stop. */
    static final String STUCK = "Array.prototype.indexOf.call({length: 2 ** 53 - 1}, 1)";

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final class Usual {
        static final Sandbox SANDBOX = Sandbox.start(SandboxSettings.forCommandLine());
    }

    private static final class Impatient {
        static final Sandbox SANDBOX =
                Sandbox.start(SandboxSettings.forCommandLine().withCpuBackstop(Duration.ofMillis(900)));
    }

    private Sandboxes() {}

    public static Sandbox usual() {
        return Usual.SANDBOX;
    }

    /** With a short backstop, for scripts that burn CPU until it stops them. */
    static Sandbox impatient() {
        return Impatient.SANDBOX;
    }

    public static ScriptJob job(String code, World world) {
        return new ScriptJob(code, List.of(world), Permissions.PLAYGROUND);
    }

    static ScriptJob job(String code) {
        return job(code, NO_GHOSTS);
    }

    public static Replay replay(ScriptResult.Played played) {
        var replay = new Replay(played.world(), played.recording());
        return played.failure() == null ? replay : replay.cutShort();
    }

    /** The outcome as the end of a stream would give it. */
    public static String outcome(ScriptResult.Played played) {
        if (played.failure() == null) {
            return replay(played).end().outcome().toString();
        }
        return played.failure().kind().isLimit() ? "limit" : "error";
    }

    static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Still waiting after " + PATIENCE);
            }
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
    }
}
