package fourghosts.server.review;

import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Catalogue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which lessons the grid shows. */
record GridColumns(Catalogue catalogue, List<Assignment> assignments) {
    static final String ASSIGNED = "assigned";
    static final String EVERYTHING = "everything";

    /** Its learners are those who were given the lesson; null for the whole class. */
    record Column(
            String id,
            String title,
            String chapter,
            @Nullable Set<String> learners) {}

    /** An assignment's id or one of the two words above. */
    String choice(@Nullable String wish) {
        if (assignments.isEmpty() || EVERYTHING.equals(wish)) {
            return EVERYTHING;
        }
        return assignments.stream()
                .map(Assignment::id)
                .filter(id -> id.equals(wish))
                .findFirst()
                .orElse(ASSIGNED);
    }

    List<Column> of(String choice, String teacherId) {
        List<Assignment> shown = assignments.stream()
                .filter(assignment -> choice.equals(ASSIGNED) || choice.equals(assignment.id()))
                .toList();
        Map<String, Catalogue.Entry> lessons = new LinkedHashMap<>();
        catalogue.offeredTo(teacherId).forEach(lesson -> lessons.put(lesson.id(), lesson));
        assignments.stream()
                .flatMap(assignment -> assignment.lessonIds().stream())
                .forEach(id -> lessons.computeIfAbsent(
                        id, unused -> catalogue.entry(id).orElse(null)));
        List<Column> columns = new ArrayList<>();
        for (Catalogue.Entry lesson : lessons.values()) {
            List<Assignment> holding = shown.stream()
                    .filter(assignment -> assignment.lessonIds().contains(lesson.id()))
                    .toList();
            if (choice.equals(EVERYTHING) || !holding.isEmpty()) {
                columns.add(new Column(lesson.id(), lesson.title(), lesson.chapter(), learnersOf(holding)));
            }
        }
        return columns;
    }

    private static @Nullable Set<String> learnersOf(List<Assignment> holding) {
        Set<String> learners = new HashSet<>();
        for (Assignment assignment : holding) {
            Set<String> chosen = assignment.learnerIds();
            if (chosen == null) {
                return null;
            }
            learners.addAll(chosen);
        }
        return holding.isEmpty() ? null : learners;
    }
}
