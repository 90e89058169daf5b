package fourghosts.server.share;

import fourghosts.server.classes.MergeHook;
import fourghosts.server.http.Json;
import fourghosts.server.run.StoredRun;
import fourghosts.server.storage.Database;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** The table of shares. */
public final class Shares implements MergeHook {
    private final Database database;
    private final Clock clock;

    public Shares(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Returns the room that it takes, in bytes. */
    long add(Share share) {
        String source = Json.write(share.source());
        StoredRun run = share.run();
        Share.Author author = share.author();
        long bytes = (long) (source + run.result()).getBytes(StandardCharsets.UTF_8).length + run.replay().length;
        database.change(handle -> handle.execute(
                """
                INSERT INTO shares (id, source, lesson_title, replay, result, bytes, learner_id, teacher_id, author_key_hash, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                share.id(),
                source,
                share.lessonTitle(),
                run.replay(),
                run.result(),
                bytes,
                author.learnerId(),
                author.teacherId(),
                author.keyHash(),
                clock.millis()));
        return bytes;
    }

    public Optional<Share> find(String id) {
        return database.read(handle -> handle.select("SELECT * FROM shares WHERE id = ?", id)
                .map(Shares::fromRow)
                .findOne());
    }

    /** Newest first. */
    public List<Share> byLearner(String learnerId) {
        return database.read(
                handle -> handle.select("SELECT * FROM shares WHERE learner_id = ? ORDER BY created_at DESC", learnerId)
                        .map(Shares::fromRow)
                        .list());
    }

    public void delete(String id) {
        database.change(handle -> handle.execute("DELETE FROM shares WHERE id = ?", id));
    }

    long bytesOfVisitors() {
        return database.read(handle -> handle.select(
                        "SELECT COALESCE(SUM(bytes), 0) FROM shares WHERE learner_id IS NULL AND teacher_id IS NULL")
                .mapTo(long.class)
                .one());
    }

    @Override
    public void moveWork(Handle transaction, String duplicateId, String keptId) {
        transaction.execute("UPDATE shares SET learner_id = ? WHERE learner_id = ?", keptId, duplicateId);
    }

    private static Share fromRow(ResultSet row, StatementContext unused) throws SQLException {
        return new Share(
                row.getString("id"),
                Json.read(row.getString("source"), Share.Source.class),
                row.getString("lesson_title"),
                new StoredRun(row.getBytes("replay"), row.getString("result")),
                new Share.Author(
                        row.getString("learner_id"), row.getString("teacher_id"), row.getString("author_key_hash")));
    }
}
