package fourghosts.server.work;

import fourghosts.server.account.Access;
import fourghosts.server.account.Account;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.AssignmentPath;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Classes;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.share.Share;
import fourghosts.server.share.Shares;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;

/** "My work": for the learner, for their teacher, and as a teacher's preview of an assignment. */
public record WorkRoutes(WorkLists lists, Classes classes, Shares shares, ClassAccess access, Pages pages)
        implements Routes {
    public record Own(SchoolClass schoolClass, WorkList list, List<Share> shares) {}

    public record OfLearner(SchoolClass schoolClass, Learner learner, WorkList list, List<Share> shares) {}

    public record Preview(SchoolClass schoolClass, Assignment assignment, WorkList list) {}

    @Override
    public void register(Router router) {
        router.get("/work", Access.LEARNER, this::showOwn);
        router.get(ClassAccess.LEARNER + "/work", access.teacherOfLearner(), this::showLearners);
        router.get(AssignmentPath.ONE + "/preview", access.teacherOfClass(), this::preview);
    }

    private void showOwn(Context ctx) {
        Account learner = Access.account(ctx);
        SchoolClass own =
                Optional.ofNullable(learner.classId()).flatMap(classes::find).orElseThrow();
        pages.render(
                ctx, "work/own.jte", new Own(own, lists.of(learner.id(), own.id()), shares.byLearner(learner.id())));
    }

    private void showLearners(Context ctx) {
        Learner learner = ClassAccess.learner(ctx);
        WorkList list = lists.of(learner.id(), learner.classId());
        pages.render(
                ctx,
                "work/learner.jte",
                new OfLearner(ClassAccess.schoolClass(ctx), learner, list, shares.byLearner(learner.id())));
    }

    private void preview(Context ctx) {
        Assignment assignment = AssignmentPath.require(ctx, lists.assignments());
        WorkList list = lists.of(Access.account(ctx).id(), List.of(assignment));
        pages.render(ctx, "work/preview.jte", new Preview(ClassAccess.schoolClass(ctx), assignment, list));
    }
}
