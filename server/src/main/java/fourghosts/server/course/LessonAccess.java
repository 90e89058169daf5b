package fourghosts.server.course;

import fourghosts.lessons.Course;
import fourghosts.server.http.ApiException;
import io.javalin.http.Context;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How every route looks a lesson up, so that a class can have its own lessons and rules. */
public interface LessonAccess {
    /** The lesson that this visitor gets for an id; empty if there is none that they may see. */
    Optional<LessonGrant> find(Context ctx, String id);

    /** Like {@link #find}, but answers 404. */
    default LessonGrant require(Context ctx, String id) {
        return find(ctx, id).orElseThrow(() -> ApiException.notFound("There is no such lesson."));
    }

    /** Hears that a hint, counted from 1, is being shown. It may be shown again later. */
    default void hintShown(Context ctx, LessonGrant grant, int number) {}

    /** Hears that the solver has given a hint on a run. */
    default void solverHintShown(Context ctx, LessonGrant grant) {}

    /** A signed-in learner's progress; empty for a visitor, whose browser keeps it. */
    default Optional<Progress> progress(Context ctx) {
        return Optional.empty();
    }

    /** The script that runs this visitor's lesson page, if it is not the usual one. */
    default Optional<PageScript> pageScript(Context ctx, LessonGrant grant) {
        return Optional.empty();
    }

    /**
     * @param stars the best result in each lesson that was passed, by id
     * @param last the id of the lesson last worked on
     */
    record Progress(Map<String, Integer> stars, @Nullable String last) {}

    /**
     * @param entry a file in web/src/pages that calls {@code openLessonPage}
     * @param data sent as JSON, for that entry to read with {@code pageData}
     */
    record PageScript(String entry, Object data) {}

    /** Every lesson of the course, for everyone, with all help allowed. */
    static LessonAccess open(Course course) {
        return (ctx, id) -> course.find(id).map(lesson -> new LessonGrant(lesson, LessonPolicy.OPEN));
    }
}
