package fourghosts.server.course;

import fourghosts.lessons.Lesson;

/**
 * A lesson as one visitor gets it, which may be a variant of their own.
 *
 * @param policy it never allows a live path that the lesson itself switches off
 */
public record LessonGrant(Lesson lesson, LessonPolicy policy) {
    public LessonGrant {
        boolean livePath = policy.livePath() && lesson.livePath();
        policy = new LessonPolicy(policy.hints(), livePath, policy.solution(), policy.sharing());
    }
}
