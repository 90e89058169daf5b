package fourghosts.server.assignment;

import fourghosts.server.classes.ClassAccess;
import fourghosts.server.http.ApiException;
import io.javalin.http.Context;

/** Finds the assignment that a path names, once the route's rule has found its class. */
public final class AssignmentPath {
    public static final String ALL = ClassAccess.CLASS + "/assignments";
    public static final String ONE = ALL + "/{assignmentId}";

    private AssignmentPath() {}

    public static Assignment require(Context ctx, Assignments assignments) {
        return assignments
                .find(ctx.pathParam("assignmentId"))
                .filter(found ->
                        found.classId().equals(ClassAccess.schoolClass(ctx).id()))
                .orElseThrow(
                        () -> ApiException.notFound("This class has no such assignment. It may have been deleted."));
    }
}
