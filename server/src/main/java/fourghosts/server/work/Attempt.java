package fourghosts.server.work;

import fourghosts.server.http.Json;
import fourghosts.server.run.Result;
import fourghosts.server.run.StoredRun;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/**
 * A run that was judged, with all that is needed to show it again.
 *
 * @param stars 0 unless it passed
 * @param version that of the {@code Catalogue.Edition} that was played
 * @param question the round that the code answers, in a predict lesson
 */
public record Attempt(
        String id,
        WorkKey key,
        Instant at,
        int stars,
        @Nullable String version,
        int question,
        String code,
        StoredRun run) {

    static Attempt from(ResultSet row, StatementContext unused) throws SQLException {
        return new Attempt(
                row.getString("id"),
                WorkKey.from(row),
                Instant.ofEpochMilli(row.getLong("created_at")),
                row.getInt("stars"),
                row.getString("version"),
                row.getInt("question"),
                Json.read(row.getString("code"), String.class),
                new StoredRun(row.getBytes("replay"), row.getString("result")));
    }

    public boolean passed() {
        return stars > 0;
    }

    /** Its failure and verdict, without the cost of decoding the replay. */
    public Result result() {
        return Json.read(run.result(), Result.class);
    }
}
