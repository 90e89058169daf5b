package fourghosts.server.account;

import org.jspecify.annotations.Nullable;

/**
 * Someone who can sign in. The id is that of a row in {@code learners} or in {@code teachers}.
 *
 * @param classId a learner's class; null for a teacher
 * @param paused whether the class's teacher has paused it
 */
public record Account(
        String id, String name, Role role, @Nullable String classId, boolean paused) {
    public Account(String id, String name, Role role, @Nullable String classId) {
        this(id, name, role, classId, false);
    }

    public boolean isLearner() {
        return role == Role.LEARNER;
    }

    public String homePath() {
        return isLearner() ? "/work" : "/classes";
    }
}
