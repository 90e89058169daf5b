package fourghosts.server.assignment;

import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A class's list of assignments, and the page of one, with its extensions. */
public record AssignmentRoutes(
        Assignments assignments, Catalogue catalogue, Learners learners, ClassAccess access, Pages pages, Clock clock)
        implements Routes {
    public record ListView(SchoolClass schoolClass, List<Assignment> newestFirst, Instant now, Form form) {}

    /** Its learners are those whom the assignment is for. */
    public record View(
            SchoolClass schoolClass,
            Assignment assignment,
            List<Catalogue.Entry> lessons,
            List<Learner> learners,
            Instant now,
            Form form) {}

    @Override
    public void register(Router router) {
        AccessRule teacher = access.teacherOfClass();
        router.get(AssignmentPath.ALL, teacher, Form.showing(this::list));
        router.get(AssignmentPath.ONE, teacher, Form.showing(this::show));
        router.post(AssignmentPath.ONE + "/delete", teacher, this::delete);
        router.post(AssignmentPath.ONE + "/extensions", teacher, Form.accepting(this::extend, this::show));
        router.post(
                AssignmentPath.ONE + "/extensions/{learnerId}/remove", access.teacherOfLearner(), this::endExtension);
    }

    private void list(Context ctx, Form form) {
        SchoolClass schoolClass = ClassAccess.schoolClass(ctx);
        List<Assignment> all = new ArrayList<>(assignments.in(schoolClass.id()));
        Collections.reverse(all);
        pages.render(ctx, "assignment/list.jte", new ListView(schoolClass, all, clock.instant(), form));
    }

    private void show(Context ctx, Form form) {
        Assignment shown = AssignmentPath.require(ctx, assignments);
        pages.render(
                ctx,
                "assignment/show.jte",
                new View(
                        ClassAccess.schoolClass(ctx),
                        shown,
                        catalogue.lessonsOf(shown),
                        learnersOf(shown),
                        clock.instant(),
                        form));
    }

    private void delete(Context ctx) {
        assignments.delete(AssignmentPath.require(ctx, assignments).id());
        Form.done(ctx, ClassAccess.schoolClass(ctx).path() + "/assignments", "Deleted. The learners' work is kept.");
    }

    private void extend(Context ctx) {
        Assignment assignment = AssignmentPath.require(ctx, assignments);
        Learner learner = learnersOf(assignment).stream()
                .filter(each -> each.id().equals(Form.field(ctx, "learner")))
                .findFirst()
                .orElseThrow(() -> new Refusal("Choose a learner from the list."));
        Instant usual = assignment.dueAt();
        Instant later = ClassTime.of(ClassAccess.schoolClass(ctx))
                .read(Form.posted(ctx), "due", AssignmentForm.END_OF_DAY)
                .filter(time -> usual != null && time.isAfter(usual))
                .orElseThrow(() -> new Refusal("Choose a day and time after the class's own deadline."));
        assignments.extend(assignment.id(), learner.id(), later);
        Form.done(ctx, assignment.path(), "Extended. Work done by then counts as on time.");
    }

    private void endExtension(Context ctx) {
        Assignment assignment = AssignmentPath.require(ctx, assignments);
        assignments.endExtension(assignment.id(), ClassAccess.learner(ctx).id());
        Form.done(ctx, assignment.path(), "The class's own deadline applies again.");
    }

    private List<Learner> learnersOf(Assignment assignment) {
        return learners.in(assignment.classId()).stream()
                .filter(learner -> assignment.isFor(learner.id()))
                .toList();
    }
}
