package fourghosts.server.work;

import fourghosts.server.account.Account;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.ClassTime;
import fourghosts.server.classes.Classes;
import fourghosts.server.draft.Draft;
import fourghosts.server.draft.Drafts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a class adds to the lesson page. */
public record LessonPanels(Assignments assignments, Classes classes, Drafts drafts, WorkBook book, Comments comments) {
    /**
     * @param news null for a teacher
     * @param home where the assignment is listed
     */
    record Panel(
            String lesson,
            @Nullable Draft draft,
            @Nullable News news,
            @Nullable Task task,
            String home) {}

    /** The assignment that the lesson is part of, and the lesson that follows there. */
    record Task(
            String id,
            String title,
            @Nullable String due,
            @Nullable String nextLesson) {}

    /** What may change while a learner has the page open. */
    record News(boolean paused, boolean handRaised, boolean sentBack, List<Comments.Comment> comments) {}

    Panel of(Account account, String lessonId, Optional<Assignment> previewed) {
        Draft draft = drafts.latest(account.id(), lessonId).orElse(null);
        String classId = account.classId();
        if (classId == null) {
            return new Panel(
                    lessonId,
                    draft,
                    null,
                    previewed
                            .map(assignment -> task(assignment, account, lessonId))
                            .orElse(null),
                    previewed.map(assignment -> assignment.path() + "/preview").orElse("/"));
        }
        Task task = assignments.openTo(account.id(), classId).stream()
                .filter(assignment -> assignment.lessonIds().contains(lessonId))
                .reduce((earlier, later) -> later)
                .map(assignment -> task(assignment, account, lessonId))
                .orElse(null);
        return new Panel(lessonId, draft, news(account, lessonId), task, account.homePath());
    }

    News news(Account learner, String lessonId) {
        Work work = book.at(new WorkKey(learner.id(), lessonId));
        return new News(learner.paused(), work.handRaised(), work.sentBack(), comments.on(work));
    }

    private Task task(Assignment assignment, Account account, String lessonId) {
        List<String> lessons = assignment.lessonIds();
        int next = lessons.indexOf(lessonId) + 1;
        String due = assignment
                .dueFor(account.id())
                .flatMap(time -> classes.find(assignment.classId())
                        .map(found -> ClassTime.of(found).words(time)))
                .orElse(null);
        return new Task(assignment.id(), assignment.title(), due, next < lessons.size() ? lessons.get(next) : null);
    }
}
