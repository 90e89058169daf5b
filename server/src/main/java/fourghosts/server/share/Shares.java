package fourghosts.server.share;

import fourghosts.server.http.Json;
import fourghosts.server.run.StoredRun;
import fourghosts.server.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jdbi.v3.core.statement.StatementContext;

/** The table of shares. */
public final class Shares {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9]+");

    private final Database database;
    private final Clock clock;

    public Shares(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    void add(Share share) {
        database.change(handle -> handle.execute(
                "INSERT INTO shares (id, request, lesson_title, replay, result, author_id, created_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                share.id(),
                Json.write(share.source()),
                share.lessonTitle(),
                share.run().replay(),
                share.run().result(),
                share.authorId(),
                clock.millis()));
    }

    public Optional<Share> find(String id) {
        if (!ID.matcher(id).matches()) {
            return Optional.empty();
        }
        return database.read(handle -> handle.select("SELECT * FROM shares WHERE id = ?", id)
                .map(Shares::fromRow)
                .findOne());
    }

    private static Share fromRow(ResultSet row, StatementContext unused) throws SQLException {
        return new Share(
                row.getString("id"),
                Json.read(row.getString("request"), Share.Source.class),
                row.getString("lesson_title"),
                new StoredRun(row.getBytes("replay"), row.getString("result")),
                row.getString("author_id"));
    }
}
