package fourghosts.server.review;

import fourghosts.server.account.Access;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.Learners;
import fourghosts.server.draft.Draft;
import fourghosts.server.draft.Drafts;
import fourghosts.server.http.ApiException;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.Attempts;
import fourghosts.server.work.Comments;
import fourghosts.server.work.Marks;
import fourghosts.server.work.Work;
import fourghosts.server.work.WorkBook;
import fourghosts.server.work.WorkKey;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers what a {@link Review} shows. */
public record Reviews(
        Assignments assignments,
        Catalogue catalogue,
        Learners learners,
        WorkBook book,
        Attempts attempts,
        Drafts drafts,
        Comments comments) {

    Review of(Context ctx) {
        Learner learner = ClassAccess.learner(ctx);
        Catalogue.Entry lesson = lesson(ctx);
        var key = new WorkKey(learner.id(), lesson.id());
        Work work = book.at(key);
        int skipped = (int) Math.min(Queries.number(ctx, "skip"), work.runs());
        Optional<Attempt> last = attempts.page(key, 0, 1).stream().findFirst();
        Optional<Draft> draft = drafts.latest(learner.id(), lesson.id())
                .filter(found -> last.filter(attempt -> attempt.code().equals(found.code()))
                        .isEmpty());
        Optional<Attempt> shown = ctx.queryParam("draft") != null && draft.isPresent()
                ? Optional.empty()
                : Optional.ofNullable(ctx.queryParam("attempt"))
                        .flatMap(id -> attemptOf(learner, id))
                        .filter(attempt -> attempt.key().equals(key))
                        .or(() -> last);
        List<Assignment> holding = assignments.in(learner.classId()).stream()
                .filter(assignment -> assignment.lessonIds().contains(lesson.id()))
                .toList();
        return new Review(
                ClassAccess.schoolClass(ctx),
                learner,
                lesson,
                work,
                neighbours(learner, holding),
                lines(work, skipped, starter(ctx, lesson)),
                skipped,
                shown.orElse(null),
                draft.orElse(null),
                earned(key, holding),
                comments.on(work));
    }

    /** The lesson that the path names. One that has been deleted still has its attempts. */
    Catalogue.Entry lesson(Context ctx) {
        String id = ctx.pathParam("lessonId");
        return catalogue.entry(id).orElseGet(() -> {
            if (book.at(new WorkKey(ClassAccess.learner(ctx).id(), id)).runs() == 0) {
                throw ApiException.notFound("There is no such lesson.");
            }
            return new Catalogue.Entry(id, "A deleted lesson", "", null, false);
        });
    }

    Optional<Attempt> attemptOf(Learner learner, String id) {
        return Optional.of(id)
                .filter(text -> text.matches("\\w+"))
                .flatMap(attempts::find)
                .filter(attempt -> attempt.key().learnerId().equals(learner.id()));
    }

    private @Nullable String starter(Context ctx, Catalogue.Entry lesson) {
        return catalogue
                .forTeacher(Access.account(ctx).id(), lesson.id())
                .map(edition -> edition.lesson().starter().text())
                .orElse(null);
    }

    private List<Review.Line> lines(Work work, int skipped, @Nullable String starter) {
        List<Attempt> found = attempts.page(work.key(), skipped, Review.PAGE + 1);
        return IntStream.range(0, Math.min(found.size(), Review.PAGE))
                .mapToObj(index -> {
                    String before =
                            index + 1 < found.size() ? found.get(index + 1).code() : starter;
                    Attempt attempt = found.get(index);
                    return new Review.Line(
                            work.runs() - skipped - index,
                            attempt,
                            before != null && attempt.code().strip().equals(before.strip()));
                })
                .toList();
    }

    /** Skips the learners who were not given the lesson. */
    private Review.Neighbours neighbours(Learner learner, List<Assignment> holding) {
        return Review.Neighbours.of(
                learner,
                learners.in(learner.classId()).stream()
                        .filter(other -> other.id().equals(learner.id())
                                || holding.isEmpty()
                                || holding.stream().anyMatch(assignment -> assignment.isFor(other.id())))
                        .toList());
    }

    private List<Review.Earned> earned(WorkKey key, List<Assignment> holding) {
        Marks marks = book.marksOf(key.learnerId());
        return holding.stream()
                .filter(assignment -> assignment.isFor(key.learnerId()))
                .map(assignment ->
                        new Review.Earned(assignment.title(), marks.earned(key, assignment.dueFor(key.learnerId()))))
                .toList();
    }
}
