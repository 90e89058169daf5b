package fourghosts.server.sandbox;

import static fourghosts.server.sandbox.Sandboxes.await;
import static fourghosts.server.sandbox.Sandboxes.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.lessons.script.ScriptResult;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class WorkerLifeTest {
    /** Stands for a server: prints its worker's process id once that is stuck in a script. */
    static final class StuckServer {
        private StuckServer() {}

        public static void main(String[] args) {
            Sandbox sandbox = Sandbox.start(SandboxSettings.forCommandLine().withCpuBackstop(Duration.ofMinutes(5)));
            sandbox.runner().run(job("left(1)"));
            sandbox.runner("", Purpose.RUN, () -> {
                        System.out.println(sandbox.processes().get(0).pid());
                        return false;
                    })
                    .run(job(Sandboxes.STUCK));
        }
    }

    @Test
    void aRunSurvivesTheDeathOfItsWorkerWithTheSameResult() {
        Sandbox sandbox = Sandboxes.usual();
        var walk = job("for (let i = 0; i < 300000; i++) Math.random()\nprint(Math.random(), Date())");
        ScriptResult before = sandbox.runner().run(walk);
        List<ProcessHandle> victims = sandbox.processes();
        var killed = new AtomicBoolean();

        ScriptResult after = sandbox.runner("", Purpose.RUN, () -> {
                    if (!killed.getAndSet(true)) {
                        victims.forEach(ProcessHandle::destroyForcibly);
                    }
                    return false;
                })
                .run(walk);

        assertThat(after).isEqualTo(before);
        assertThat(sandbox.processes()).doesNotContainAnyElementsOf(victims);
    }

    @Test
    void noWorkerOutlivesAKilledServer() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process server = new ProcessBuilder(java, "-cp", classPath, StuckServer.class.getName()).start();
        try (BufferedReader out = server.inputReader()) {
            ProcessHandle worker =
                    ProcessHandle.of(Long.parseLong(out.readLine())).orElseThrow();
            assertThat(worker.info().command()).isPresent();
            server.destroyForcibly();
            // An ended process that nobody has reaped still counts as alive, but has no command.
            await(() -> worker.info().command().isEmpty());
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void aClosedSandboxEndsItsWorkersAndFailsAsOurFault() {
        Sandbox sandbox = Sandbox.start(SandboxSettings.forCommandLine());
        await(() -> !sandbox.processes().isEmpty());
        ProcessHandle worker = sandbox.processes().get(0);
        sandbox.close();
        await(() -> !worker.isAlive());
        assertThat(sandbox.isReady()).isFalse();
        assertThatThrownBy(() -> sandbox.runner().run(job("left(1)"))).isInstanceOf(SandboxFailureException.class);
    }
}
