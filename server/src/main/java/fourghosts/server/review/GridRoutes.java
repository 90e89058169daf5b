package fourghosts.server.review;

import com.fasterxml.jackson.annotation.JsonInclude;
import fourghosts.server.account.Access;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.assignment.Pauses;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.Json;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.work.Status;
import fourghosts.server.work.Work;
import fourghosts.server.work.WorkBook;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The live grid of learners by lessons. Its page asks each second what has changed, so any server can answer. */
public record GridRoutes(
        Assignments assignments,
        Catalogue catalogue,
        Learners learners,
        WorkBook book,
        Pauses pauses,
        ClassAccess access,
        Pages pages,
        Clock clock)
        implements Routes {
    /** Changes are told again for this long, which covers slow transactions and servers whose clocks differ. */
    private static final Duration OVERLAP = Duration.ofSeconds(20);

    public record View(SchoolClass schoolClass, List<Assignment> assignments, String choice, String columnsJson) {}

    private record Row(String id, String name) {}

    /** The lesson's title comes with a raised hand, which may be in a lesson that has no column. */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    private record Cell(
            String learner,
            String lesson,
            Status status,
            int stars,
            int runs,
            int hints,
            @Nullable Long handRaisedAt,
            @Nullable String title) {}

    /** The next request sends {@code since} back. */
    private record Changes(long since, boolean paused, List<Row> learners, List<Cell> cells) {}

    @Override
    public void register(Router router) {
        router.get(ClassAccess.CLASS + "/progress", access.teacherOfClass(), this::show);
        router.get("/api" + ClassAccess.CLASS + "/progress", access.teacherOfClass(), this::tellChanges);
    }

    private void show(Context ctx) {
        SchoolClass schoolClass = ClassAccess.schoolClass(ctx);
        var columns = new GridColumns(catalogue, assignments.in(schoolClass.id()));
        String choice = columns.choice(ctx.queryParam("show"));
        String json = Json.write(columns.of(choice, Access.account(ctx).id()));
        pages.render(ctx, "review/grid.jte", new View(schoolClass, columns.assignments(), choice, json));
    }

    private void tellChanges(Context ctx) {
        String classId = ClassAccess.schoolClass(ctx).id();
        long next = clock.instant().minus(OVERLAP).toEpochMilli();
        Instant since = Instant.ofEpochMilli(Queries.number(ctx, "since"));
        ctx.json(new Changes(
                next,
                pauses.isPaused(classId),
                learners.in(classId).stream()
                        .map(learner -> new Row(learner.id(), learner.name()))
                        .toList(),
                book.changedIn(classId, since).stream().map(this::cell).toList()));
    }

    private Cell cell(Work work) {
        String lessonId = work.key().lessonId();
        Instant hand = work.handRaisedAt();
        return new Cell(
                work.key().learnerId(),
                lessonId,
                work.status(),
                work.stars(),
                work.runs(),
                work.hints(),
                hand == null ? null : hand.toEpochMilli(),
                hand == null
                        ? null
                        : catalogue.entry(lessonId).map(Catalogue.Entry::title).orElse(lessonId));
    }
}
