package fourghosts.server.account;

import fourghosts.server.storage.Database;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Teachers' accounts. */
public final class Teachers {
    private final Database database;
    private final Clock clock;

    public Teachers(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Every teacher, removed ones too, by name. */
    public List<Teacher> all() {
        return database
                .read(handle -> handle.createQuery("SELECT * FROM teachers")
                        .map(Teacher::from)
                        .list())
                .stream()
                .sorted(Comparator.comparing(Teacher::name, Names.order()))
                .toList();
    }

    public Optional<Teacher> find(String id) {
        return database.read(handle -> handle.select("SELECT * FROM teachers WHERE id = ?", id)
                .map(Teacher::from)
                .findOne());
    }

    public Optional<Teacher> administrator() {
        return all().stream().filter(Teacher::isAdministrator).findFirst();
    }

    /** Gives the teacher a new random password, which it returns, and signs them out everywhere. */
    public String resetPassword(Teacher teacher) {
        String password = EasySecrets.ofWords(5).replace(' ', '-');
        String hash = Passwords.hash(password);
        database.change(handle -> setPassword(handle, teacher, hash));
        return password;
    }

    void changePassword(Teacher teacher, String password) {
        String hash = Passwords.hash(password);
        database.change(handle -> setPassword(handle, teacher, hash));
    }

    void rename(String id, String typed) {
        String name = Names.required(typed);
        database.change(handle -> handle.execute("UPDATE teachers SET name = ? WHERE id = ?", name, id));
    }

    /** Classes that nobody else teaches pass to the heir, so that none is left out of reach. */
    void remove(Teacher teacher, String heirId) {
        if (teacher.isAdministrator()) {
            throw new Refusal("The administrator's account cannot be removed.");
        }
        database.change(handle -> {
            handle.execute("UPDATE teachers SET removed_at = ? WHERE id = ?", clock.millis(), teacher.id());
            handle.execute("""
              INSERT INTO class_teachers (class_id, teacher_id)
              SELECT class_id, ? FROM class_teachers JOIN teachers ON teachers.id = teacher_id
              GROUP BY class_id HAVING COUNT(removed_at) = COUNT(*)""", heirId);
            endAccess(handle, teacher);
        });
    }

    void restore(Teacher teacher) {
        database.change(handle -> handle.execute("UPDATE teachers SET removed_at = NULL WHERE id = ?", teacher.id()));
    }

    Teacher create(Handle handle, String name, String typedUsername, String passwordHash, Role role) {
        String username = Names.tidy(typedUsername);
        String key = Names.key(username);
        if (key.length() < 2 || Names.isTooLong(username)) {
            throw new Refusal("Choose a username of 2 to " + Names.MAX_LENGTH + " characters.");
        }
        if (Usernames.isTaken(handle, key)) {
            throw new Refusal("Someone has that username already. Choose another.");
        }
        var teacher = new Teacher(Tokens.id(), Names.required(name), username, role, false);
        handle.execute("""
        INSERT INTO teachers (id, name, username, username_key, password_hash, role, created_at)
        VALUES (?, ?, ?, ?, ?, ?, ?)""", teacher.id(), teacher.name(), username, key, passwordHash, role.name(), clock.millis());
        return teacher;
    }

    static void setPassword(Handle handle, Teacher teacher, String hash) {
        handle.execute("UPDATE teachers SET password_hash = ? WHERE id = ?", hash, teacher.id());
        Throttle.forgive(handle, Throttle.Subject.account(teacher.username()));
        endAccess(handle, teacher);
    }

    private static void endAccess(Handle handle, Teacher teacher) {
        handle.execute("DELETE FROM sessions WHERE teacher_id = ?", teacher.id());
        handle.execute("DELETE FROM invitations WHERE teacher_id = ?", teacher.id());
    }
}
