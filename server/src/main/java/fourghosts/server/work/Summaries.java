package fourghosts.server.work;

import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Keeps the tables {@code work} and {@code results} true to the attempts. */
final class Summaries {
    private Summaries() {}

    /**
     * Counts one more attempt, and returns its time, which is later than the one before whatever the
     * servers' clocks say. A pass hands in work that was sent back.
     */
    static long count(Handle handle, WorkKey key, int stars, long now) {
        long at = handle.select("""
                INSERT INTO work (learner_id, lesson_id, runs, stars, first_run_at, last_run_at, worked_at, changed_at)
                VALUES (?, ?, 1, ?, ?, ?, ?, ?)
                ON CONFLICT (learner_id, lesson_id) DO UPDATE SET
                  runs = work.runs + 1,
                  stars = CASE WHEN excluded.stars > work.stars THEN excluded.stars ELSE work.stars END,
                  first_run_at = COALESCE(work.first_run_at, excluded.first_run_at),
                  last_run_at = CASE WHEN work.last_run_at >= excluded.last_run_at
                                THEN work.last_run_at + 1 ELSE excluded.last_run_at END,
                  sent_back_at = CASE WHEN excluded.stars = 0 THEN work.sent_back_at END,
                  worked_at = excluded.worked_at,
                  changed_at = excluded.changed_at
                RETURNING last_run_at""", key.learnerId(), key.lessonId(), stars, now, now, now, now)
                .mapTo(long.class)
                .one();
        handle.execute("""
                INSERT INTO results (learner_id, lesson_id, stars, first_at, last_at) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (learner_id, lesson_id, stars) DO UPDATE SET last_at = excluded.last_at""", key.learnerId(), key.lessonId(), stars, at, at);
        return at;
    }

    /** Adds the attempts up afresh, after some were changed or moved. */
    static void recount(Handle handle, WorkKey key, long now) {
        String own = " WHERE learner_id = :learner AND lesson_id = :lesson";
        Map<String, Object> values = Map.of("learner", key.learnerId(), "lesson", key.lessonId(), "now", now);
        Stream.of(
                        // This comes first, so that an attempt on its way waits for the rest.
                        "UPDATE work SET changed_at = :now" + own,
                        "UPDATE work SET (runs, stars, first_run_at, last_run_at) = (SELECT COUNT(*),"
                                + " COALESCE(MAX(stars), 0), MIN(created_at), MAX(created_at) FROM attempts" + own + ")"
                                + own,
                        "DELETE FROM results" + own,
                        "INSERT INTO results (learner_id, lesson_id, stars, first_at, last_at)"
                                + " SELECT learner_id, lesson_id, stars, MIN(created_at), MAX(created_at) FROM attempts"
                                + own + " GROUP BY learner_id, lesson_id, stars")
                .forEach(sql -> handle.createUpdate(sql).bindMap(values).execute());
    }
}
