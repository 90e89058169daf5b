package fourghosts.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for what another thread or process brings about. */
public final class Patiently {
    private static final Duration LONGEST = Duration.ofSeconds(60);

    private Patiently() {}

    public static void await(String what, BooleanSupplier hasHappened) throws InterruptedException {
        long deadline = System.nanoTime() + LONGEST.toNanos();
        while (!hasHappened.getAsBoolean()) {
            assertThat(System.nanoTime()).as(what).isLessThan(deadline);
            Thread.sleep(10);
        }
    }
}
