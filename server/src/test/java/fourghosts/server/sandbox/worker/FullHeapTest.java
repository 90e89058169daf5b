package fourghosts.server.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import org.junit.jupiter.api.Test;

class FullHeapTest {
    @Test
    void isRecognisedWhenClosingAResourceMeetsTheSameError() {
        var full = new OutOfMemoryError();
        AutoCloseable resource = () -> {
            throw full;
        };
        Throwable thrown = catchThrowable(() -> {
            try (resource) {
                throw full;
            }
        });
        assertThat(thrown).isInstanceOf(IllegalArgumentException.class);
        assertThat(FullHeap.caused(thrown)).isTrue();
    }

    @Test
    void isNotBlamedForAFaultOfOurs() {
        assertThat(FullHeap.caused(new IllegalStateException(new StackOverflowError())))
                .isFalse();
    }
}
