package fourghosts.server.classes;

import fourghosts.server.account.Account;
import fourghosts.server.account.Role;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * A member of one class. Names need not be unique; usernames are.
 *
 * @param rosterName the name in the last import, or empty
 * @param removed hidden from the class and unable to sign in, with all work kept
 */
public record Learner(
        String id,
        String classId,
        String name,
        String username,
        String secret,
        String rosterName,
        Identity identity,
        long createdAt,
        boolean hasSignedIn,
        boolean removed) {

    static Learner from(ResultSet row, StatementContext unused) throws SQLException {
        var canvas = new CanvasIdentity(
                row.getString("canvas_student"),
                row.getString("canvas_id"),
                row.getString("canvas_sis_user_id"),
                row.getString("canvas_sis_login_id"),
                row.getString("canvas_section"));
        return new Learner(
                row.getString("id"),
                row.getString("class_id"),
                row.getString("name"),
                row.getString("username"),
                row.getString("secret"),
                row.getString("roster_name"),
                new Identity(row.getString("school_id"), row.getString("email"), canvas),
                row.getLong("created_at"),
                row.getObject("signed_in_at") != null,
                row.getObject("removed_at") != null);
    }

    /** The teacher's page about this learner. */
    public String path() {
        return "/classes/" + classId + "/learners/" + id;
    }

    Account account() {
        return new Account(id, name, Role.LEARNER, classId);
    }

    /** Keeps the name and the secret out of logs. */
    @Override
    public String toString() {
        return "Learner " + id;
    }
}
