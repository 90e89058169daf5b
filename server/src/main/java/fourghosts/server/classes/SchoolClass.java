package fourghosts.server.classes;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * A class of learners.
 *
 * @param locked nobody new may join; its learners still sign in
 * @param archived nobody may join or sign in; its teachers still see everything
 */
public record SchoolClass(
        String id, String name, ZoneId timeZone, JoinCode joinCode, boolean locked, boolean archived) {

    static SchoolClass from(ResultSet row, StatementContext unused) throws SQLException {
        return new SchoolClass(
                row.getString("id"),
                row.getString("name"),
                ZoneId.of(row.getString("time_zone")),
                new JoinCode(row.getString("join_code")),
                row.getObject("locked_at") != null,
                row.getObject("archived_at") != null);
    }

    public String path() {
        return "/classes/" + id;
    }

    public boolean isOpen() {
        return !locked && !archived;
    }
}
