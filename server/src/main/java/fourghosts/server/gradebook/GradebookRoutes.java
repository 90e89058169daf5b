package fourghosts.server.gradebook;

import fourghosts.server.assignment.Assignments;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Downloads;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.work.WorkBook;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;

/** The gradebook and its downloads. */
public record GradebookRoutes(
        Assignments assignments, Learners learners, WorkBook book, ClassAccess access, Pages pages) implements Routes {
    private static final String PATH = ClassAccess.CLASS + "/gradebook";

    @Override
    public void register(Router router) {
        router.get(PATH, access.teacherOfClass(), ctx -> pages.render(ctx, "gradebook/gradebook.jte", gradebook(ctx)));
        router.get(PATH + "/export", access.teacherOfClass(), this::export);
    }

    private void export(Context ctx) throws IOException {
        String name = Objects.requireNonNullElse(ctx.queryParam("format"), "spreadsheet");
        GradeFormat format = Stream.of(GradeFormat.values())
                .filter(each -> each.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> ApiException.badRequest("The format must be spreadsheet, canvas or moodle."));
        Gradebook marks = gradebook(ctx);
        Downloads.offer(ctx, marks.schoolClass().name() + " marks " + name, "csv");
        ctx.contentType("text/csv; charset=utf-8").result(format.csv(marks, ctx.queryParam("late") != null));
    }

    private Gradebook gradebook(Context ctx) {
        SchoolClass schoolClass = ClassAccess.schoolClass(ctx);
        String id = schoolClass.id();
        return Gradebook.of(schoolClass, learners.in(id), assignments.in(id), book.marksIn(id));
    }
}
