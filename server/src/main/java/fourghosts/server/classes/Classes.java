package fourghosts.server.classes;

import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.Teacher;
import fourghosts.server.account.Tokens;
import fourghosts.server.storage.Database;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Classes and who teaches them. A class's teachers are all equal. */
public final class Classes {
    /** A class in a teacher's list. */
    public record Summary(SchoolClass schoolClass, int learners) {}

    private final Database database;
    private final Clock clock;

    public Classes(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public SchoolClass create(String teacherId, String name, ZoneId timeZone) {
        var created = new SchoolClass(Tokens.id(), Names.required(name), timeZone, JoinCode.random(), false, false);
        database.change(handle -> {
            handle.execute(
                    "INSERT INTO classes (id, name, time_zone, join_code, created_at) VALUES (?, ?, ?, ?, ?)",
                    created.id(),
                    created.name(),
                    timeZone.getId(),
                    created.joinCode().text(),
                    clock.millis());
            addTeacher(handle, created.id(), teacherId);
        });
        return created;
    }

    public Optional<SchoolClass> find(String id) {
        return one("SELECT * FROM classes WHERE id = ?", id);
    }

    /** The class, if this teacher teaches it. */
    public Optional<SchoolClass> findTaught(String id, String teacherId) {
        return one(
                "SELECT classes.* FROM classes JOIN class_teachers ON class_id = id WHERE id = ? AND teacher_id = ?",
                id,
                teacherId);
    }

    Optional<SchoolClass> findByCode(JoinCode code) {
        return one("SELECT * FROM classes WHERE join_code = ?", code.text());
    }

    /** By name, archived ones too. */
    public List<Summary> taughtBy(String teacherId) {
        return database
                .read(handle -> handle.select("""
                        SELECT c.*, (SELECT COUNT(*) FROM learners l
                                     WHERE l.class_id = c.id AND l.removed_at IS NULL) AS size
                        FROM classes c JOIN class_teachers t ON t.class_id = c.id
                        WHERE t.teacher_id = ?""", teacherId)
                        .map((row, context) -> new Summary(SchoolClass.from(row, context), row.getInt("size")))
                        .list())
                .stream()
                .sorted(Comparator.comparing(summary -> summary.schoolClass().name(), Names.order()))
                .toList();
    }

    void update(String id, String name, ZoneId timeZone) {
        change("UPDATE classes SET name = ?, time_zone = ? WHERE id = ?", Names.required(name), timeZone.getId(), id);
    }

    void archive(String id) {
        change("UPDATE classes SET archived_at = ? WHERE id = ?", clock.millis(), id);
    }

    void restore(String id) {
        change("UPDATE classes SET archived_at = NULL WHERE id = ?", id);
    }

    void lock(String id) {
        change("UPDATE classes SET locked_at = ? WHERE id = ?", clock.millis(), id);
    }

    void unlock(String id) {
        change("UPDATE classes SET locked_at = NULL WHERE id = ?", id);
    }

    void renewCode(String id) {
        change(
                "UPDATE classes SET join_code = ? WHERE id = ?",
                JoinCode.random().text(),
                id);
    }

    public List<Teacher> teachers(String id) {
        return database.read(handle -> teachers(handle, id));
    }

    public void addTeacher(String id, String teacherId) {
        database.change(handle -> addTeacher(handle, id, teacherId));
    }

    void removeTeacher(String id, String teacherId) {
        database.change(handle -> {
            holdStill(handle, id);
            handle.execute("DELETE FROM class_teachers WHERE class_id = ? AND teacher_id = ?", id, teacherId);
            if (teachers(handle, id).isEmpty()) {
                throw new Refusal("A class needs a teacher. Add another one first.");
            }
        });
    }

    /** Makes other transactions that do the same for this class wait until this one has ended. */
    static void holdStill(Handle handle, String id) {
        handle.execute("UPDATE classes SET name = name WHERE id = ?", id);
    }

    private static void addTeacher(Handle handle, String id, String teacherId) {
        handle.execute(
                "INSERT INTO class_teachers (class_id, teacher_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
                id,
                teacherId);
    }

    private static List<Teacher> teachers(Handle handle, String id) {
        return handle.select("""
            SELECT teachers.* FROM teachers JOIN class_teachers ON teacher_id = id
            WHERE class_id = ? AND removed_at IS NULL ORDER BY name""", id).map(Teacher::from).list();
    }

    private Optional<SchoolClass> one(String sql, Object... values) {
        return database.read(
                handle -> handle.select(sql, values).map(SchoolClass::from).findOne());
    }

    private void change(String sql, Object... values) {
        database.change(handle -> handle.execute(sql, values));
    }
}
