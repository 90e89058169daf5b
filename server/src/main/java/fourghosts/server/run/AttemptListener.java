package fourghosts.server.run;

import fourghosts.server.course.LessonGrant;
import io.javalin.http.Context;

/** Hears of each attempt at a lesson before its result is sent, so that a result once seen is never lost. */
public interface AttemptListener {
    void attempted(Context ctx, LessonGrant grant, RunRequest request, Run run);
}
