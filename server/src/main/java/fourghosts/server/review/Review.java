package fourghosts.server.review;

import fourghosts.server.assignment.Catalogue;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.draft.Draft;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.Comments;
import fourghosts.server.work.Mark;
import fourghosts.server.work.Work;
import fourghosts.server.work.WorkKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a teacher sees of one learner in one lesson.
 *
 * @param attempts one page of them, newest first
 * @param skipped how many newer attempts come before that page
 * @param shown null if the code is the draft
 * @param draft null unless it differs from the last attempt
 */
public record Review(
        SchoolClass schoolClass,
        Learner learner,
        Catalogue.Entry lesson,
        Work work,
        Neighbours neighbours,
        List<Line> attempts,
        int skipped,
        @Nullable Attempt shown,
        @Nullable Draft draft,
        List<Earned> earned,
        List<Comments.Comment> comments) {
    public static final int PAGE = 20;

    /** The learners on either side, going round from the last to the first. */
    public record Neighbours(Learner previous, Learner next, int place, int of) {
        static Neighbours of(Learner learner, List<Learner> among) {
            List<Learner> all = among.isEmpty() ? List.of(learner) : among;
            int index = all.stream().map(Learner::id).toList().indexOf(learner.id());
            return new Neighbours(
                    all.get(Math.floorMod(index - 1, all.size())),
                    all.get((index + 1) % all.size()),
                    index + 1,
                    among.size());
        }
    }

    /** An attempt in the list. It is unchanged if its code is that of the one before, or the starter. */
    public record Line(int number, Attempt attempt, boolean unchanged) {
        public String outcome() {
            return attempt.result().failure() == null ? "Not passed" : "Error";
        }
    }

    /** What the attempts earned against the deadline of an assignment that holds the lesson. */
    public record Earned(String assignment, Mark mark) {}

    public String path() {
        return work.key().reviewPath(schoolClass.id());
    }

    public String pathOf(Learner other) {
        return new WorkKey(other.id(), lesson.id()).reviewPath(schoolClass.id());
    }

    public @Nullable String code() {
        return shown != null ? shown.code() : draft != null ? draft.code() : null;
    }

    public @Nullable String framesPath() {
        return shown == null ? null : "/api" + learner.path() + "/attempts/" + shown.id() + "/frames";
    }
}
