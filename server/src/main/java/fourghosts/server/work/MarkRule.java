package fourghosts.server.work;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** How stars become a mark from 0 to 100. */
public final class MarkRule {
    public static final int FULL = 100;

    private static final List<Integer> BY_STARS = List.of(0, 70, 85, FULL);

    private MarkRule() {}

    /** An attempt with no stars did not pass. */
    public static int forStars(int stars) {
        return BY_STARS.get(stars);
    }

    /** A deadline of 23:59 lasts to the end of that minute. */
    static boolean isOnTime(Instant time, Optional<Instant> due) {
        return due.map(minute -> time.isBefore(minute.plus(Duration.ofMinutes(1))))
                .orElse(true);
    }
}
