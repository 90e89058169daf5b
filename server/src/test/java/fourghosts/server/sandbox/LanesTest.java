package fourghosts.server.sandbox;

import static fourghosts.server.sandbox.Sandboxes.await;
import static fourghosts.server.sandbox.Sandboxes.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.lessons.script.ScriptRunner;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Two real workers and one place in the slow queue. No script here ends by the clock. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LanesTest {
    private static final String ENDLESS = "for (;;);";
    private static final String HEAVY = "let n = 0\nwhile (n < 300000) n++\nprint(n)";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Sandbox sandbox = Sandbox.start(new SandboxSettings(2, 1, 1, false, Duration.ofMinutes(5)));

    /** A client whose script is running in the slow lane until it leaves. */
    private final class Hog {
        private final AtomicBoolean left = new AtomicBoolean();
        private final AtomicInteger checkIns = new AtomicInteger();
        private final CompletableFuture<ScriptResult> result;

        Hog(String client, String code) {
            ScriptRunner runner =
                    sandbox.runner(client, Purpose.RUN, () -> checkIns.incrementAndGet() > 0 && left.get());
            var job = new ScriptJob(code, List.of(Sandboxes.NO_GHOSTS), Permissions.LESSON.withStatements(1L << 36));
            result = CompletableFuture.supplyAsync(() -> runner.run(job), threads);
            await(() -> checkIns.get() > 1);
        }

        void leave() {
            left.set(true);
            assertThatThrownBy(result::join).hasCauseInstanceOf(CancellationException.class);
        }
    }

    @BeforeEach
    void warmBothWorkers() {
        await(() -> sandbox.load().equals(new SandboxLoad(2, 0, 0, 0)));
        // A first job loads so many classes that it could count as heavy. The hog takes the hotter one.
        run("left(1) print(1)");
        var hog = new Hog("warm-up", ENDLESS);
        sandbox.runner("warm-up", Purpose.PREVIEW, () -> false).run(job("left(1) print(1)"));
        hog.leave();
        await(() -> sandbox.load().equals(new SandboxLoad(2, 0, 0, 0)));
    }

    @AfterAll
    void close() {
        sandbox.close();
        threads.shutdownNow();
    }

    @Test
    void anOrdinaryRunGoesPastHeavyOnesAndTheQueueIsBounded() {
        var hog = new Hog("everyone", ENDLESS);
        var waiting = CompletableFuture.supplyAsync(() -> run(HEAVY), threads);
        await(() -> sandbox.load().slowWaiting() == 1);

        assertThat(run("left(3)").recording().ticks()).isEqualTo(3);
        assertThatThrownBy(() -> run(HEAVY)).isInstanceOf(SandboxBusyException.class);

        hog.leave();
        assertThat(Sandboxes.replay(waiting.join()).output()).containsExactly("300000");
    }

    @Test
    void aClientThatLeavesFreesItsWorkerUnharmed() {
        List<ProcessHandle> before = sandbox.processes();
        new Hog("leaver", ENDLESS).leave();
        assertThat(sandbox.load().playing()).isZero();
        assertThat(sandbox.processes()).hasSameElementsAs(before);
    }

    @Test
    void aPreviewGetsOnlyTheSmallBudget() {
        ScriptRunner previews = sandbox.runner("typist", Purpose.PREVIEW, () -> false);
        Problem limit = previews.run(job(HEAVY)).played().get(0).failure();
        assertThat(limit).extracting(Problem::kind).isIn(Problem.Kind.STATEMENTS, Problem.Kind.TIME);
        assertThat(run(HEAVY).failure()).isNull();
    }

    @Test
    void aClientThatKeepsCostingWorkersIsHeldBackButNobodyElse() {
        for (int strike = 0; strike < 2; strike++) {
            await(() -> sandbox.load().workers() == 2);
            new Hog("vandal", Sandboxes.STUCK).leave();
        }
        assertThatThrownBy(() ->
                        sandbox.runner("vandal", Purpose.PREVIEW, () -> false).run(job("")))
                .isInstanceOf(SandboxBusyException.class);
        assertThat(run("left(3)").recording().ticks()).isEqualTo(3);
    }

    private ScriptResult.Played run(String code) {
        return sandbox.runner("everyone", Purpose.RUN, () -> false)
                .run(job(code))
                .played()
                .get(0);
    }
}
