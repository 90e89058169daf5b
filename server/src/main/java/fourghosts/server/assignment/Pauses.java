package fourghosts.server.assignment;

import fourghosts.server.storage.Database;
import java.time.Clock;
import java.time.Duration;

/** Which classes are paused. A pause ends by itself, so that a forgotten one does not stop homework. */
public record Pauses(Database database, Clock clock) {
    private static final Duration LONGEST = Duration.ofHours(1);

    public boolean isPaused(String classId) {
        return database.read(handle -> handle.select(
                        "SELECT 1 FROM classes WHERE id = ? AND paused_until > ?", classId, clock.millis())
                .mapTo(int.class)
                .findOne()
                .isPresent());
    }

    void set(String classId, boolean paused) {
        Long until = paused ? clock.instant().plus(LONGEST).toEpochMilli() : null;
        database.change(handle -> handle.execute("UPDATE classes SET paused_until = ? WHERE id = ?", until, classId));
    }
}
