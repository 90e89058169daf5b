package fourghosts.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class HeavyQueueTest {
    @Test
    void aClientWithAFullLineIsRefusedAndTheRestOfItsWorkIsDone() throws Exception {
        var queue = new HeavyQueue();
        var mayFinish = new CompletableFuture<String>();
        ExecutorService threads = Executors.newCachedThreadPool();
        var jobs = new ExecutorCompletionService<String>(threads);
        for (int i = 0; i < 9; i++) {
            var unused = jobs.submit(() -> {
                try {
                    return queue.run("greedy", mayFinish::join);
                } catch (ApiException refusal) {
                    return refusal.status() + " " + refusal.retryAfter().isPresent();
                }
            });
        }

        assertThat(jobs.take().get()).isEqualTo("429 true");
        mayFinish.complete("done");
        for (int i = 0; i < 8; i++) {
            assertThat(jobs.take().get()).isEqualTo("done");
        }
        assertThat(queue.run("greedy", () -> "again")).isEqualTo("again");
        threads.shutdown();
    }
}
