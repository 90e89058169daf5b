package fourghosts.server.exercise;

import fourghosts.lessons.Chapter;
import fourghosts.server.storage.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/**
 * A teacher's own lesson.
 *
 * @param revision counts the saves, so that one tab does not overwrite another unasked
 * @param release what learners get; null while it cannot be assigned
 */
public record Exercise(
        String id,
        String teacherId,
        String title,
        int revision,
        @Nullable Release release) {
    public static final Chapter CHAPTER = new Chapter("Exercises", "");

    /** @param version a hash of the lesson's files */
    public record Release(String version, String title, boolean hasVariants) {}

    static Exercise from(ResultSet row, StatementContext unused) throws SQLException {
        String version = row.getString("released_version");
        return new Exercise(
                row.getString("id"),
                row.getString("teacher_id"),
                row.getString("title"),
                row.getInt("revision"),
                version == null
                        ? null
                        : new Release(version, row.getString("released_title"), Rows.flag(row, "released_variants")));
    }

    public boolean isReady() {
        return release != null;
    }

    public String path() {
        return "/exercises/" + id;
    }
}
