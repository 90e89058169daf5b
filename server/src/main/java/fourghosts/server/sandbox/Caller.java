package fourghosts.server.sandbox;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** The client behind a job. */
record Caller(ClientHistory history, BooleanSupplier hasLeft) {
    boolean isGone() {
        return hasLeft.getAsBoolean() || Thread.currentThread().isInterrupted();
    }

    static CancellationException gone() {
        return new CancellationException("The client has left");
    }
}
