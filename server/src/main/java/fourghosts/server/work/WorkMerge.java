package fourghosts.server.work;

import fourghosts.server.classes.MergeHook;
import java.time.Clock;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Makes one learner's work out of two. Where a teacher marked both, the higher mark stays. */
public record WorkMerge(Clock clock) implements MergeHook {
    @Override
    public void moveWork(Handle transaction, String duplicateId, String keptId) {
        for (String table : List.of("attempts", "comments")) {
            transaction.execute("UPDATE " + table + " SET learner_id = ? WHERE learner_id = ?", keptId, duplicateId);
        }
        transaction.execute("""
                INSERT INTO work (learner_id, lesson_id, hints, solver_hints, worked_at, hand_raised_at,
                                  sent_back_at, teachers_mark, comments, changed_at)
                SELECT ?, lesson_id, MAX(hints), SUM(solver_hints), MAX(worked_at), MIN(hand_raised_at),
                       MAX(sent_back_at), MAX(teachers_mark), SUM(comments), MAX(changed_at)
                FROM work WHERE learner_id IN (?, ?) GROUP BY lesson_id
                ON CONFLICT (learner_id, lesson_id) DO UPDATE SET
                  hints = excluded.hints, solver_hints = excluded.solver_hints, worked_at = excluded.worked_at,
                  hand_raised_at = excluded.hand_raised_at, sent_back_at = excluded.sent_back_at,
                  teachers_mark = excluded.teachers_mark, comments = excluded.comments""", keptId, keptId, duplicateId);
        transaction
                .select("SELECT lesson_id FROM work WHERE learner_id = ?", duplicateId)
                .mapTo(String.class)
                .list()
                .forEach(lessonId -> Summaries.recount(transaction, new WorkKey(keptId, lessonId), clock.millis()));
    }
}
