package fourghosts.server.assignment;

import fourghosts.server.course.LessonPolicy;
import fourghosts.server.storage.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Turns assignments into rows, and back. */
final class AssignmentRows {
    /** A chosen learner who was moved or removed stays chosen, unseen, in case they come back. */
    private static final String STILL_IN_CLASS = """
             AND EXISTS (SELECT 1 FROM learners l JOIN assignments a ON a.class_id = l.class_id
              WHERE l.id = learner_id AND a.id = assignment_id AND l.removed_at IS NULL)
            """;

    private AssignmentRows() {}

    /** Those whose column has this value, oldest first. */
    static List<Assignment> where(Handle handle, String column, String value) {
        String chosen = " WHERE assignment_id IN (SELECT id FROM assignments WHERE " + column + " = ?)";
        Map<String, List<String>> lessons = grouped(
                handle, "SELECT assignment_id, lesson_id FROM assignment_lessons" + chosen + " ORDER BY place", value);
        Map<String, List<String>> learners = grouped(
                handle, "SELECT assignment_id, learner_id FROM assignment_learners" + chosen + STILL_IN_CLASS, value);
        Map<String, Map<String, Instant>> extensions = handle.select(
                        "SELECT assignment_id, learner_id, due_at FROM extensions" + chosen, value)
                .reduceResultSet(new HashMap<>(), (all, row, unused) -> {
                    all.computeIfAbsent(row.getString(1), id -> new HashMap<>())
                            .put(row.getString(2), Instant.ofEpochMilli(row.getLong(3)));
                    return all;
                });
        return handle.select("SELECT * FROM assignments WHERE " + column + " = ? ORDER BY created_at, id", value)
                .map((row, unused) -> {
                    String id = row.getString("id");
                    return new Assignment(
                            id,
                            row.getString("class_id"),
                            row.getString("title"),
                            lessons.getOrDefault(id, List.of()),
                            Rows.flag(row, "whole_class") ? null : Set.copyOf(learners.getOrDefault(id, List.of())),
                            Rows.time(row, "opens_at"),
                            Rows.time(row, "due_at"),
                            policy(row),
                            Rows.flag(row, "variants"),
                            extensions.getOrDefault(id, Map.of()));
                })
                .list();
    }

    static LessonPolicy policy(ResultSet row) throws SQLException {
        return new LessonPolicy(
                Rows.flag(row, "hints"),
                Rows.flag(row, "live_path"),
                Rows.flag(row, "solution"),
                Rows.flag(row, "sharing"));
    }

    static void write(Handle handle, Assignment assignment, long now) {
        String id = assignment.id();
        LessonPolicy policy = assignment.policy();
        Set<String> learnerIds = assignment.learnerIds();
        handle.execute(
                """
                INSERT INTO assignments (id, class_id, title, opens_at, due_at, whole_class,
                                         hints, live_path, solution, sharing, variants, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET title = excluded.title, opens_at = excluded.opens_at,
                  due_at = excluded.due_at, whole_class = excluded.whole_class, hints = excluded.hints,
                  live_path = excluded.live_path, solution = excluded.solution, sharing = excluded.sharing,
                  variants = excluded.variants""",
                id,
                assignment.classId(),
                assignment.title(),
                millis(assignment.opensAt()),
                millis(assignment.dueAt()),
                flag(learnerIds == null),
                flag(policy.hints()),
                flag(policy.livePath()),
                flag(policy.solution()),
                flag(policy.sharing()),
                flag(assignment.variants()),
                now);
        handle.execute("DELETE FROM assignment_lessons WHERE assignment_id = ?", id);
        for (int place = 0; place < assignment.lessonIds().size(); place++) {
            handle.execute(
                    "INSERT INTO assignment_lessons (assignment_id, lesson_id, place) VALUES (?, ?, ?)",
                    id,
                    assignment.lessonIds().get(place),
                    place);
        }
        handle.execute("DELETE FROM assignment_learners WHERE assignment_id = ?" + STILL_IN_CLASS, id);
        for (String learnerId : Objects.requireNonNullElse(learnerIds, Set.<String>of())) {
            handle.execute(
                    "INSERT INTO assignment_learners (assignment_id, learner_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    id,
                    learnerId);
        }
    }

    private static Map<String, List<String>> grouped(Handle handle, String sql, String value) {
        return handle.select(sql, value).reduceResultSet(new HashMap<>(), (all, row, unused) -> {
            all.computeIfAbsent(row.getString(1), id -> new ArrayList<>()).add(row.getString(2));
            return all;
        });
    }

    private static @Nullable Long millis(@Nullable Instant time) {
        return time == null ? null : time.toEpochMilli();
    }

    private static int flag(boolean value) {
        return value ? 1 : 0;
    }
}
