package fourghosts.server.assignment;

import fourghosts.server.classes.MergeHook;
import fourghosts.server.storage.Database;
import fourghosts.server.storage.Rows;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The tables of assignments. */
public final class Assignments implements MergeHook {
    private final Database database;
    private final Clock clock;

    public Assignments(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Oldest first. */
    public List<Assignment> in(String classId) {
        return database.read(handle -> AssignmentRows.where(handle, "class_id", classId));
    }

    public Optional<Assignment> find(String id) {
        return database.read(handle -> AssignmentRows.where(handle, "id", id)).stream()
                .findFirst();
    }

    /** Those of any class that hold this lesson. */
    public List<Assignment> holding(String lessonId) {
        return database
                .read(handle -> handle.select(
                                "SELECT assignment_id FROM assignment_lessons WHERE lesson_id = ?", lessonId)
                        .mapTo(String.class)
                        .list())
                .stream()
                .flatMap(id -> find(id).stream())
                .toList();
    }

    /** The ones that a learner can see now. */
    public List<Assignment> openTo(String learnerId, String classId) {
        return in(classId).stream()
                .filter(assignment -> assignment.isFor(learnerId) && assignment.isOpen(clock.instant()))
                .toList();
    }

    /** The same as {@link #openTo} would tell of one lesson, in the one query that a preview can afford. */
    public Terms terms(String learnerId, String classId, String lessonId) {
        return database.read(handle -> handle.select("""
                SELECT hints, live_path, solution, sharing, variants FROM assignments a
                WHERE class_id = ? AND COALESCE(opens_at, 0) <= ?
                  AND EXISTS (SELECT 1 FROM assignment_lessons WHERE assignment_id = a.id AND lesson_id = ?)
                  AND (whole_class = 1
                    OR EXISTS (SELECT 1 FROM assignment_learners WHERE assignment_id = a.id AND learner_id = ?))""", classId, clock.millis(), lessonId, learnerId)
                .map((row, unused) -> new Terms(true, AssignmentRows.policy(row), Rows.flag(row, "variants")))
                .reduce(Terms.UNASSIGNED, Terms::and));
    }

    /** Adds it, or replaces the one with its id. Extensions stay as they are. */
    public void save(Assignment assignment) {
        database.change(handle -> AssignmentRows.write(handle, assignment, clock.millis()));
    }

    /** Learners' work stays. */
    void delete(String id) {
        database.change(handle -> handle.execute("DELETE FROM assignments WHERE id = ?", id));
    }

    void extend(String id, String learnerId, Instant dueAt) {
        database.change(handle -> handle.execute("""
                INSERT INTO extensions (assignment_id, learner_id, due_at) VALUES (?, ?, ?)
                ON CONFLICT (assignment_id, learner_id) DO UPDATE SET due_at = excluded.due_at""", id, learnerId, dueAt.toEpochMilli()));
    }

    void endExtension(String id, String learnerId) {
        database.change(handle ->
                handle.execute("DELETE FROM extensions WHERE assignment_id = ? AND learner_id = ?", id, learnerId));
    }

    @Override
    public void moveWork(Handle transaction, String duplicateId, String keptId) {
        transaction.execute("""
                INSERT INTO assignment_learners (assignment_id, learner_id)
                SELECT assignment_id, ? FROM assignment_learners WHERE learner_id = ? ON CONFLICT DO NOTHING""", keptId, duplicateId);
        transaction.execute("""
                INSERT INTO extensions (assignment_id, learner_id, due_at)
                SELECT assignment_id, ?, MAX(due_at) FROM extensions WHERE learner_id IN (?, ?) GROUP BY assignment_id
                ON CONFLICT (assignment_id, learner_id) DO UPDATE SET due_at = excluded.due_at""", keptId, keptId, duplicateId);
    }
}
