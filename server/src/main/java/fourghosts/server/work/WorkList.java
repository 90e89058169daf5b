package fourghosts.server.work;

import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Catalogue;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One learner's assignments and other work, as they and their teacher see it.
 *
 * @param tasks unfinished ones first, and among those the soonest due
 * @param others lessons that they have worked on outside any assignment
 */
public record WorkList(List<Task> tasks, List<Item> others) {
    public record Item(Catalogue.Entry lesson, Work work) {
        boolean isDone() {
            return work.status() == Status.PASSED;
        }
    }

    public record Task(
            Assignment assignment,
            List<Item> items,
            @Nullable Instant due,
            boolean overdue,
            Mark mark) {
        public long done() {
            return items.stream().filter(Item::isDone).count();
        }

        public Optional<Item> next() {
            return items.stream().filter(item -> !item.isDone()).findFirst();
        }
    }

    /** The lesson to do now. */
    public Optional<Item> next() {
        return tasks.stream().flatMap(task -> task.next().stream()).findFirst();
    }
}
