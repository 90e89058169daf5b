package fourghosts.server.work;

import fourghosts.server.storage.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/**
 * Where a learner stands in a lesson.
 *
 * @param stars the most that any attempt earned
 * @param trying the time from the first attempt to the last
 * @param hints how many they have seen, the lesson's and the solver's together
 * @param workedAt when they last wrote or ran code
 * @param teachersMark takes the place of the mark that the attempts earned
 */
public record Work(
        WorkKey key,
        int runs,
        int stars,
        Duration trying,
        int hints,
        @Nullable Instant workedAt,
        @Nullable Instant handRaisedAt,
        boolean sentBack,
        @Nullable Integer teachersMark,
        int comments) {
    public static final int STUCK_RUNS = 4;
    public static final Duration STUCK_TIME = Duration.ofMinutes(3);

    static final String COLUMNS = "learner_id, lesson_id, runs, stars, last_run_at - first_run_at AS trying,"
            + " hints + solver_hints AS all_hints, worked_at, hand_raised_at, sent_back_at, teachers_mark, comments";

    public static Work notStarted(WorkKey key) {
        return new Work(key, 0, 0, Duration.ZERO, 0, null, null, false, null, 0);
    }

    static Work from(ResultSet row, StatementContext unused) throws SQLException {
        return new Work(
                WorkKey.from(row),
                row.getInt("runs"),
                row.getInt("stars"),
                Duration.ofMillis(row.getLong("trying")),
                row.getInt("all_hints"),
                Rows.time(row, "worked_at"),
                Rows.time(row, "hand_raised_at"),
                Rows.time(row, "sent_back_at") != null,
                (Integer) row.getObject("teachers_mark"),
                row.getInt("comments"));
    }

    public Status status() {
        if (sentBack) {
            return Status.SENT_BACK;
        }
        if (stars > 0) {
            return Status.PASSED;
        }
        if (runs >= STUCK_RUNS && trying.compareTo(STUCK_TIME) >= 0) {
            return Status.STUCK;
        }
        return workedAt != null || hints > 0 ? Status.WORKING : Status.NOT_STARTED;
    }

    public boolean handRaised() {
        return handRaisedAt != null;
    }
}
