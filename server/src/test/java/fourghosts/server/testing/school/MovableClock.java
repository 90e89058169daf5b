package fourghosts.server.testing.school;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;

/** Time that passes only when a test says so. */
public final class MovableClock implements InstantSource {
    private volatile Instant now = Instant.parse("2027-01-04T09:00:00Z");

    public synchronized void advance(Duration time) {
        now = now.plus(time);
    }

    public Clock clock() {
        return withZone(ZoneOffset.UTC);
    }

    @Override
    public Instant instant() {
        return now;
    }
}
