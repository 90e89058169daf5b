package fourghosts.server.work;

import java.sql.ResultSet;
import java.sql.SQLException;

/** One learner's work in one lesson. */
public record WorkKey(String learnerId, String lessonId) {
    /** For queries over a table with a {@code learner_id}: one parameter, the class. */
    static final String IN_CLASS = "learner_id IN (SELECT id FROM learners WHERE class_id = ? AND removed_at IS NULL)";

    /** The teacher's page about it. */
    public String reviewPath(String classId) {
        return "/classes/" + classId + "/learners/" + learnerId + "/lessons/" + lessonId;
    }

    static WorkKey from(ResultSet row) throws SQLException {
        return new WorkKey(row.getString("learner_id"), row.getString("lesson_id"));
    }
}
