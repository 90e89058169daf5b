package fourghosts.server.account;

import fourghosts.server.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Who is signed in. Sessions live in the database, so that any server can answer any request. */
public final class Sessions {
    // The browser signs out sooner, so that it can still save drafts: see web/src/school/idle.ts.
    private static final Duration LEARNER_IDLE = Duration.ofMinutes(60);
    private static final Duration TEACHER_IDLE = Duration.ofHours(3);
    private static final Duration LONGEST = Duration.ofHours(24);
    private static final Duration NOTE_ACTIVITY_EVERY = Duration.ofMinutes(2);

    private record Stored(Account account, long seenAt) {}

    private final Database database;
    private final Clock clock;

    public Sessions(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Returns the token for the cookie. */
    String open(Account account) {
        String token = Tokens.secret();
        long now = clock.millis();
        String owner = account.isLearner() ? "learner_id" : "teacher_id";
        database.change(handle -> {
            handle.execute("DELETE FROM sessions WHERE created_at < ?", now - LONGEST.toMillis());
            handle.execute(
                    "INSERT INTO sessions (token_hash, " + owner + ", created_at, seen_at) VALUES (?, ?, ?, ?)",
                    Tokens.hash(token),
                    account.id(),
                    now,
                    now);
            handle.execute("UPDATE learners SET signed_in_at = ? WHERE id = ?", now, account.id());
        });
        return token;
    }

    Optional<Account> find(String token) {
        String hash = Tokens.hash(token);
        Optional<Stored> stored = database.read(handle -> stored(handle, hash));
        if (stored.isEmpty()) {
            return Optional.empty();
        }
        Account account = stored.get().account();
        long idle = clock.millis() - stored.get().seenAt();
        if (idle > (account.isLearner() ? LEARNER_IDLE : TEACHER_IDLE).toMillis()) {
            return Optional.empty();
        }
        if (idle > NOTE_ACTIVITY_EVERY.toMillis()) {
            database.change(handle ->
                    handle.execute("UPDATE sessions SET seen_at = ? WHERE token_hash = ?", clock.millis(), hash));
        }
        return Optional.of(account);
    }

    void close(String token) {
        database.change(handle -> handle.execute("DELETE FROM sessions WHERE token_hash = ?", Tokens.hash(token)));
    }

    /** Signs a learner out on every device. */
    public static void closeAll(Handle handle, String learnerId) {
        handle.execute("DELETE FROM sessions WHERE learner_id = ?", learnerId);
    }

    private Optional<Stored> stored(Handle handle, String hash) {
        return handle.select("""
            SELECT COALESCE(t.id, l.id), COALESCE(t.name, l.name), COALESCE(t.role, 'LEARNER'),
              l.class_id, s.seen_at, c.paused_until
            FROM sessions s
              LEFT JOIN teachers t ON t.id = s.teacher_id
              LEFT JOIN learners l ON l.id = s.learner_id
              LEFT JOIN classes c ON c.id = l.class_id
            WHERE s.token_hash = ? AND s.created_at >= ?
              AND t.removed_at IS NULL AND l.removed_at IS NULL AND c.archived_at IS NULL""", hash, clock.millis() - LONGEST.toMillis())
                .map((row, unused) -> new Stored(account(row), row.getLong(5)))
                .findOne();
    }

    private Account account(ResultSet row) throws SQLException {
        return new Account(
                row.getString(1),
                row.getString(2),
                Role.valueOf(row.getString(3)),
                row.getString(4),
                row.getLong(6) > clock.millis());
    }
}
