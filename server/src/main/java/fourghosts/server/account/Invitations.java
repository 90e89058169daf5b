package fourghosts.server.account;

import fourghosts.server.account.Invitation.Kind;
import fourghosts.server.storage.Database;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The one-time links that take the place of a default password and a mail server. */
public final class Invitations {
    private static final Duration VALID_FOR = Duration.ofDays(7);

    private final Database database;
    private final Teachers teachers;
    private final Clock clock;

    public Invitations(Database database, Teachers teachers, Clock clock) {
        this.database = database;
        this.teachers = teachers;
        this.clock = clock;
    }

    /** A new link that creates the administrator, while there is none. */
    public Optional<Invitation> forSetup() {
        return teachers.administrator().isPresent() ? Optional.empty() : Optional.of(create(Kind.SETUP, null));
    }

    public Invitation forNewTeacher() {
        return create(Kind.TEACHER, null);
    }

    Invitation forReset(Teacher teacher) {
        return create(Kind.RESET, teacher);
    }

    Optional<Invitation> find(String token) {
        record Stored(Kind kind, @Nullable String teacherId) {}
        return database.read(handle -> handle.select("""
                        SELECT kind, teacher_id FROM invitations
                        WHERE token_hash = ? AND expires_at > ? AND (kind <> 'SETUP'
                          OR NOT EXISTS (SELECT 1 FROM teachers WHERE role = 'ADMINISTRATOR'))""", Tokens.hash(token), clock.millis())
                        .map((row, unused) -> new Stored(Kind.valueOf(row.getString(1)), row.getString(2)))
                        .findOne())
                .map(stored -> new Invitation(
                        token,
                        stored.kind(),
                        Optional.ofNullable(stored.teacherId())
                                .flatMap(teachers::find)
                                .orElse(null)));
    }

    /** Uses the link up, unless what was typed is refused. A reset ignores name and username. */
    Teacher accept(Invitation invitation, String name, String username, String password) {
        String hash = Passwords.hash(password);
        return database.write(handle -> {
            useUp(handle, invitation);
            Teacher existing = invitation.teacher();
            if (existing != null) {
                Teachers.setPassword(handle, existing, hash);
                return existing;
            }
            Role role = invitation.kind() == Kind.SETUP ? Role.ADMINISTRATOR : Role.TEACHER;
            return teachers.create(handle, name, username, hash, role);
        });
    }

    /** Each start prints a set-up link of its own, and using one ends them all. */
    private static void useUp(Handle handle, Invitation invitation) {
        int ended = invitation.kind() == Kind.SETUP
                ? handle.execute("DELETE FROM invitations WHERE kind = 'SETUP'")
                : handle.execute("DELETE FROM invitations WHERE token_hash = ?", Tokens.hash(invitation.token()));
        if (ended == 0) {
            throw new Refusal("This link has just been used.");
        }
    }

    private Invitation create(Kind kind, @Nullable Teacher teacher) {
        var invitation = new Invitation(Tokens.secret(), kind, teacher);
        database.change(handle -> {
            handle.execute("DELETE FROM invitations WHERE expires_at <= ?", clock.millis());
            handle.createUpdate(
                            "INSERT INTO invitations (token_hash, kind, teacher_id, expires_at) VALUES (?, ?, ?, ?)")
                    .bind(0, Tokens.hash(invitation.token()))
                    .bind(1, kind.name())
                    .bind(2, teacher == null ? null : teacher.id())
                    .bind(3, clock.millis() + VALID_FOR.toMillis())
                    .execute();
        });
        return invitation;
    }
}
