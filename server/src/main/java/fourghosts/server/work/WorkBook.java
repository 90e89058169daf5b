package fourghosts.server.work;

import fourghosts.server.storage.Database;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of where each learner stands in each lesson. */
public final class WorkBook {
    private final Database database;
    private final Clock clock;

    public WorkBook(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public Work at(WorkKey key) {
        return where("learner_id = ? AND lesson_id = ?", key.learnerId(), key.lessonId()).stream()
                .findFirst()
                .orElseGet(() -> Work.notStarted(key));
    }

    /** Only the lessons in which something has happened. */
    public List<Work> of(String learnerId) {
        return where("learner_id = ?", learnerId);
    }

    public List<Work> changedIn(String classId, Instant since) {
        return where(WorkKey.IN_CLASS + " AND changed_at >= ?", classId, since.toEpochMilli());
    }

    public Marks marksOf(String learnerId) {
        return database.read(handle -> Marks.where(handle, "learner_id = ?", learnerId));
    }

    public Marks marksIn(String classId) {
        return database.read(handle -> Marks.where(handle, WorkKey.IN_CLASS, classId));
    }

    public void noteWriting(WorkKey key) {
        set(key, "worked_at", clock.millis());
    }

    public void setHand(WorkKey key, boolean raised) {
        set(key, "hand_raised_at", raised ? clock.millis() : null);
    }

    public void setSentBack(WorkKey key, boolean sentBack) {
        set(key, "sent_back_at", sentBack ? clock.millis() : null);
    }

    /** Null goes back to the mark that the attempts earned. */
    public void setTeachersMark(WorkKey key, @Nullable Integer mark) {
        set(key, "teachers_mark", mark);
    }

    void noteHint(WorkKey key, int number) {
        change(key, "hints", number, "CASE WHEN excluded.hints > work.hints THEN excluded.hints ELSE work.hints END");
    }

    void noteSolverHint(WorkKey key) {
        change(key, "solver_hints", 1, "work.solver_hints + 1");
    }

    void countComments(WorkKey key, int more) {
        change(key, "comments", more, "work.comments + excluded.comments");
    }

    private void set(WorkKey key, String column, @Nullable Number value) {
        change(key, column, value, "excluded." + column);
    }

    /** The column starts with the value if the row is new, and otherwise becomes the expression. */
    private void change(WorkKey key, String column, @Nullable Number value, String expression) {
        String sql = """
                INSERT INTO work (learner_id, lesson_id, changed_at, %1$s) VALUES (?, ?, ?, ?)
                ON CONFLICT (learner_id, lesson_id) DO UPDATE SET changed_at = excluded.changed_at, %1$s = %2$s""".formatted(column, expression);
        database.change(handle -> handle.execute(sql, key.learnerId(), key.lessonId(), clock.millis(), value));
    }

    private List<Work> where(String condition, Object... values) {
        return database.read(handle -> handle.select("SELECT " + Work.COLUMNS + " FROM work WHERE " + condition, values)
                .map(Work::from)
                .list());
    }
}
