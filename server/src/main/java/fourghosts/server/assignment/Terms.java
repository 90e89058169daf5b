package fourghosts.server.assignment;

import fourghosts.lessons.Lesson;
import fourghosts.server.course.LessonPolicy;

/**
 * What a learner's open assignments say about one lesson.
 *
 * @param variants whether the learner is to get a variant of their own
 */
public record Terms(boolean assigned, LessonPolicy policy, boolean variants) {
    public static final Terms UNASSIGNED = new Terms(false, LessonPolicy.OPEN, false);

    /** Sharing a guess at a round of questions would show the right answer without using the round up. */
    public LessonPolicy policyIn(Lesson lesson) {
        return new LessonPolicy(
                policy.hints(), policy.livePath(), policy.solution(), policy.sharing() && lesson.quiz() == null);
    }

    /** Where two assignments hold the same lesson, the stricter one counts. */
    Terms and(Terms other) {
        LessonPolicy theirs = other.policy;
        return new Terms(
                assigned || other.assigned,
                new LessonPolicy(
                        policy.hints() && theirs.hints(),
                        policy.livePath() && theirs.livePath(),
                        policy.solution() && theirs.solution(),
                        policy.sharing() && theirs.sharing()),
                variants || other.variants);
    }
}
