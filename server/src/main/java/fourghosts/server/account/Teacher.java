package fourghosts.server.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.statement.StatementContext;

/** A teacher's account. One that is removed cannot sign in, and can be put back. */
public record Teacher(String id, String name, String username, Role role, boolean removed) {
    /** Maps a row of {@code teachers}. */
    public static Teacher from(ResultSet row, StatementContext unused) throws SQLException {
        return new Teacher(
                row.getString("id"),
                row.getString("name"),
                row.getString("username"),
                Role.valueOf(row.getString("role")),
                row.getObject("removed_at") != null);
    }

    public boolean isAdministrator() {
        return role == Role.ADMINISTRATOR;
    }

    Account account() {
        return new Account(id, name, role, null);
    }
}
