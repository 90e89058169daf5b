package fourghosts.server.sandbox;

import java.time.Duration;

/** What one client has cost lately. Times are {@link System#nanoTime} readings. */
final class ClientHistory {
    private static final double HALF_LIFE_NANOS =
            (double) Duration.ofSeconds(10).toNanos();
    private static final long HOLD_BACK_NANOS = Duration.ofSeconds(30).toNanos();
    private static final int STRIKES_TO_HOLD_BACK = 2;

    private double usedNanos;
    private long usedAt;
    private int strikes;
    private long struckAt;

    /** The worker time that it has used, fading as it ages. */
    synchronized long recentUse(long now) {
        return usedNanos == 0 ? 0 : (long) (usedNanos / Math.pow(2, (now - usedAt) / HALF_LIFE_NANOS));
    }

    synchronized void used(long nanos, long now) {
        usedNanos = (double) (recentUse(now) + nanos);
        usedAt = now;
    }

    synchronized void costAWorker(long now) {
        strikes++;
        struckAt = now;
    }

    /** One harmless job clears the record, so that those who share a key are not held back. */
    synchronized void behaved() {
        strikes = 0;
    }

    synchronized boolean isHeldBack(long now) {
        return strikes >= STRIKES_TO_HOLD_BACK && now - struckAt < HOLD_BACK_NANOS;
    }
}
