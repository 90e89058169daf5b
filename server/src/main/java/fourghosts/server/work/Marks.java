package fourghosts.server.work;

import fourghosts.server.assignment.Assignment;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The marks of a learner or a class, against any deadline. */
public final class Marks {
    private record Stars(int count, Instant first, Instant last) {}

    private final Map<WorkKey, List<Stars>> results = new HashMap<>();
    private final Map<WorkKey, Integer> teachersMarks = new HashMap<>();

    private Marks() {}

    static Marks where(Handle handle, String condition, String value) {
        var marks = new Marks();
        handle.select("SELECT * FROM results WHERE " + condition, value)
                .map((row, unused) -> Map.entry(
                        WorkKey.from(row),
                        new Stars(
                                row.getInt("stars"),
                                Instant.ofEpochMilli(row.getLong("first_at")),
                                Instant.ofEpochMilli(row.getLong("last_at")))))
                .forEach(found -> marks.results
                        .computeIfAbsent(found.getKey(), key -> new ArrayList<>())
                        .add(found.getValue()));
        handle.select("SELECT * FROM work WHERE teachers_mark IS NOT NULL AND " + condition, value)
                .map((row, unused) -> Map.entry(WorkKey.from(row), row.getInt("teachers_mark")))
                .forEach(found -> marks.teachersMarks.put(found.getKey(), found.getValue()));
        return marks;
    }

    /** What the attempts at a lesson earned, whatever the teacher then decided. */
    public Mark earned(WorkKey key, Optional<Instant> due) {
        return results.getOrDefault(key, List.of()).stream()
                .map(stars -> new Mark(
                        MarkRule.isOnTime(stars.first(), due) ? MarkRule.forStars(stars.count()) : null,
                        MarkRule.isOnTime(stars.last(), due) ? null : MarkRule.forStars(stars.count())))
                .reduce(Mark.NONE, Mark::orBetter);
    }

    /** The average of its lessons. The late mark takes each lesson's best, on time or not. */
    public Mark in(Assignment assignment, String learnerId) {
        if (!assignment.isFor(learnerId)) {
            return Mark.NONE;
        }
        Optional<Instant> due = assignment.dueFor(learnerId);
        List<Mark> lessons = assignment.lessonIds().stream()
                .map(lessonId -> new WorkKey(learnerId, lessonId))
                .map(key -> teachersMarks.containsKey(key) ? new Mark(teachersMarks.get(key), null) : earned(key, due))
                .toList();
        return new Mark(
                lessons.stream().anyMatch(mark -> mark.onTime() != null) ? average(lessons, Mark::onTime) : null,
                lessons.stream().anyMatch(mark -> mark.late() != null) ? average(lessons, Mark::best) : null);
    }

    private static int average(List<Mark> lessons, Function<Mark, @Nullable Integer> part) {
        int total = lessons.stream()
                .mapToInt(mark -> Objects.requireNonNullElse(part.apply(mark), 0))
                .sum();
        return Math.round((float) total / lessons.size());
    }
}
