package fourghosts.server.draft;

import fourghosts.server.account.Account;
import fourghosts.server.account.Tokens;
import fourghosts.server.classes.MergeHook;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import fourghosts.server.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The table of drafts. No page overwrites what another wrote: the other's version stays in the history. */
public final class Drafts implements MergeHook {
    private static final int MOST_NAMES = 1000;
    private static final String NEWEST_FIRST =
            " FROM drafts WHERE owner_id = ? AND name = ? ORDER BY revision DESC, saved_at DESC";

    /**
     * @param rival code from elsewhere that the page has not seen, and that is now only in the history
     */
    record Saved(long revision, @Nullable String rival) {}

    private record Row(String id, String writer, long startedAt, Draft draft) {}

    private final Database database;
    private final Clock clock;

    public Drafts(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public Optional<Draft> latest(String ownerId, String name) {
        return database.read(handle -> latest(handle, ownerId, name)).map(Row::draft);
    }

    /** Newest first. */
    List<Draft> history(String ownerId, String name) {
        return database.read(handle -> handle.select("SELECT *" + NEWEST_FIRST, ownerId, name)
                .map((row, unused) -> draft(row))
                .list());
    }

    /** @param onNewVersion runs in the same transaction, to spare the disk a second one */
    Saved save(Account owner, Edit edit, Runnable onNewVersion) {
        return database.write(handle -> {
            Row last = latest(handle, owner.id(), edit.name()).orElse(null);
            if (last == null) {
                refuseIfTooMany(handle, owner);
                onNewVersion.run();
                return new Saved(add(handle, owner, edit, 1), null);
            }
            Draft old = last.draft();
            boolean own = last.writer().equals(edit.writer());
            Duration age = Duration.ofMillis(clock.millis() - last.startedAt());
            if (own && History.mayOverwrite(age, old.code(), edit.code())) {
                return new Saved(old.revision() + overwrite(handle, last, edit), null);
            }
            if (old.code().equals(edit.code())) {
                return new Saved(old.revision(), null);
            }
            if (hasArrivedBefore(handle, owner, edit)) {
                return new Saved(edit.base(), null);
            }
            String rival = own || edit.base() == old.revision() ? null : old.code();
            onNewVersion.run();
            return new Saved(add(handle, owner, edit, old.revision() + 1), rival);
        });
    }

    /** The two histories are interleaved by time, so that the later draft is the draft. */
    @Override
    public void moveWork(Handle transaction, String duplicateId, String keptId) {
        transaction.execute(
                "UPDATE drafts SET owner_id = ?, learner_id = ?, revision = saved_at WHERE learner_id IN (?, ?)",
                keptId,
                keptId,
                keptId,
                duplicateId);
    }

    /** Returns 1, or 0 if a later edit got there first. */
    private int overwrite(Handle handle, Row last, Edit edit) {
        return handle.execute(
                "UPDATE drafts SET code = ?, edit = ?, revision = revision + 1, saved_at = ? WHERE id = ? AND edit < ?",
                Json.write(edit.code()),
                edit.edit(),
                clock.millis(),
                last.id(),
                edit.edit());
    }

    private long add(Handle handle, Account owner, Edit edit, long revision) {
        long now = clock.millis();
        handle.execute(
                "INSERT INTO drafts (id, owner_id, " + (owner.isLearner() ? "learner_id" : "teacher_id")
                        + ", name, revision, writer, edit, started_at, saved_at, code) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                Tokens.id(),
                owner.id(),
                owner.id(),
                edit.name(),
                revision,
                edit.writer(),
                edit.edit(),
                now,
                now,
                Json.write(edit.code()));
        List<History.Version> versions = handle.select("SELECT id, saved_at" + NEWEST_FIRST, owner.id(), edit.name())
                .map((row, unused) -> new History.Version(row.getString(1), row.getLong(2)))
                .list();
        History.surplus(versions).forEach(version -> handle.execute("DELETE FROM drafts WHERE id = ?", version.id()));
        return revision;
    }

    private static boolean hasArrivedBefore(Handle handle, Account owner, Edit edit) {
        return handle.select(
                        "SELECT 1 FROM drafts WHERE owner_id = ? AND name = ? AND writer = ? AND edit >= ?",
                        owner.id(),
                        edit.name(),
                        edit.writer(),
                        edit.edit())
                .mapTo(int.class)
                .findFirst()
                .isPresent();
    }

    private static void refuseIfTooMany(Handle handle, Account owner) {
        int names = handle.select("SELECT COUNT(DISTINCT name) FROM drafts WHERE owner_id = ?", owner.id())
                .mapTo(int.class)
                .one();
        if (names >= MOST_NAMES) {
            throw ApiException.tooLarge("An account can keep at most " + MOST_NAMES + " drafts.");
        }
    }

    private static Optional<Row> latest(Handle handle, String ownerId, String name) {
        return handle.select("SELECT *" + NEWEST_FIRST + " LIMIT 1", ownerId, name)
                .map((row, unused) ->
                        new Row(row.getString("id"), row.getString("writer"), row.getLong("started_at"), draft(row)))
                .findOne();
    }

    private static Draft draft(ResultSet row) throws SQLException {
        return new Draft(
                row.getLong("revision"), Json.read(row.getString("code"), String.class), row.getLong("saved_at"));
    }
}
