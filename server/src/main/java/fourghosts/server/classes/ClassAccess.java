package fourghosts.server.classes;

import fourghosts.server.account.Access;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import io.javalin.http.Context;
import java.util.Objects;

/** The rules that go by class. They also load the class and the learner that the path names. */
public final class ClassAccess {
    public static final String CLASS = "/classes/{classId}";
    public static final String LEARNER = CLASS + "/learners/{learnerId}";

    private static final String FOUND_CLASS = "schoolClass";
    private static final String FOUND_LEARNER = "learner";

    private final Classes classes;
    private final Learners learners;
    private final AccessRule teacherOfClass = this::checkClass;
    private final AccessRule teacherOfLearner = this::checkLearner;

    public ClassAccess(Classes classes, Learners learners) {
        this.classes = classes;
        this.learners = learners;
    }

    /** For a path with {@code {classId}}. */
    public AccessRule teacherOfClass() {
        return teacherOfClass;
    }

    /** For a path with {@code {classId}} and {@code {learnerId}}. The learner may be a removed one. */
    public AccessRule teacherOfLearner() {
        return teacherOfLearner;
    }

    public static SchoolClass schoolClass(Context ctx) {
        return Objects.requireNonNull(ctx.attribute(FOUND_CLASS), "the route has no rule by class");
    }

    public static Learner learner(Context ctx) {
        return Objects.requireNonNull(ctx.attribute(FOUND_LEARNER), "the route has no rule by learner");
    }

    private void checkClass(Context ctx) {
        Access.TEACHER.check(ctx);
        ctx.attribute(
                FOUND_CLASS,
                classes.findTaught(ctx.pathParam("classId"), Access.account(ctx).id())
                        .orElseThrow(() -> ApiException.forbidden(
                                "This is not one of your classes. Its teacher can add you as a co-teacher.")));
    }

    private void checkLearner(Context ctx) {
        checkClass(ctx);
        ctx.attribute(
                FOUND_LEARNER,
                learners.find(ctx.pathParam("learnerId"))
                        .filter(learner ->
                                learner.classId().equals(schoolClass(ctx).id()))
                        .orElseThrow(() -> ApiException.notFound("That learner is not in this class.")));
    }
}
