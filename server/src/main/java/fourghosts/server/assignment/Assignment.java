package fourghosts.server.assignment;

import fourghosts.server.account.Tokens;
import fourghosts.server.course.LessonPolicy;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lessons that a teacher has given to a class.
 *
 * @param learnerIds whom it is for; null for the whole class, including those who join later
 * @param opensAt null if it was open from the start
 * @param variants whether each learner gets their own variant of the lessons that have them
 * @param extensions later deadlines, by learner
 */
public record Assignment(
        String id,
        String classId,
        String title,
        List<String> lessonIds,
        @Nullable Set<String> learnerIds,
        @Nullable Instant opensAt,
        @Nullable Instant dueAt,
        LessonPolicy policy,
        boolean variants,
        Map<String, Instant> extensions) {

    /** For the whole class from now on, with no deadline and all help allowed. */
    public static Assignment of(String classId, String title, List<String> lessonIds) {
        return new Assignment(
                Tokens.id(), classId, title, lessonIds, null, null, null, LessonPolicy.OPEN, false, Map.of());
    }

    public String path() {
        return "/classes/" + classId + "/assignments/" + id;
    }

    public boolean isFor(String learnerId) {
        return learnerIds == null || learnerIds.contains(learnerId);
    }

    public boolean isOpen(Instant now) {
        return opensAt == null || !now.isBefore(opensAt);
    }

    /** An extension never brings a deadline forward, even after the class's own has moved. */
    public Optional<Instant> dueFor(String learnerId) {
        return Optional.ofNullable(dueAt)
                .map(due -> Collections.max(List.of(due, extensions.getOrDefault(learnerId, due))));
    }
}
