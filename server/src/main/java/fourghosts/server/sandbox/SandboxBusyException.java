package fourghosts.server.sandbox;

import java.time.Duration;

/** A job was refused for want of room. The same job can be sent again later. */
public final class SandboxBusyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Duration retryAfter;

    SandboxBusyException(Duration retryAfter) {
        super("The server is busy with other programs. Try again in a moment.", null, false, false);
        this.retryAfter = retryAfter;
    }

    /** A whole number of seconds, at least one. */
    public Duration retryAfter() {
        return retryAfter;
    }
}
