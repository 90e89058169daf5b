package fourghosts.server.work;

import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts a {@link WorkList} together. */
public record WorkLists(Assignments assignments, Catalogue catalogue, WorkBook book, Clock clock) {
    private static final Comparator<WorkList.Task> MOST_URGENT = Comparator.<WorkList.Task, Boolean>comparing(
                    task -> task.next().isEmpty())
            .thenComparing(WorkList.Task::due, Comparator.nullsLast(Comparator.naturalOrder()));

    public WorkList of(String learnerId, String classId) {
        return of(learnerId, assignments.openTo(learnerId, classId));
    }

    WorkList of(String learnerId, List<Assignment> given) {
        Map<String, Work> done = book.of(learnerId).stream()
                .collect(Collectors.toMap(work -> work.key().lessonId(), work -> work));
        Function<Catalogue.Entry, WorkList.Item> item = lesson -> new WorkList.Item(
                lesson, done.getOrDefault(lesson.id(), Work.notStarted(new WorkKey(learnerId, lesson.id()))));
        Marks marks = book.marksOf(learnerId);
        List<WorkList.Task> tasks = given.stream()
                .map(assignment -> new WorkList.Task(
                        assignment,
                        catalogue.lessonsOf(assignment).stream().map(item).toList(),
                        assignment.dueFor(learnerId).orElse(null),
                        !MarkRule.isOnTime(clock.instant(), assignment.dueFor(learnerId)),
                        marks.in(assignment, learnerId)))
                .sorted(MOST_URGENT)
                .toList();
        List<WorkList.Item> others = done.values().stream()
                .sorted(Comparator.comparing(Work::workedAt, Comparator.nullsLast(Comparator.reverseOrder())))
                .map(work -> work.key().lessonId())
                .filter(id -> given.stream()
                        .noneMatch(assignment -> assignment.lessonIds().contains(id)))
                .flatMap(id -> catalogue.entry(id).stream())
                .map(item)
                .toList();
        return new WorkList(tasks, others);
    }
}
