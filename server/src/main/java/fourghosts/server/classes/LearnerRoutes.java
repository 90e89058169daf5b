package fourghosts.server.classes;

import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.SiteAddress;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.List;

/** A teacher's page about one learner. */
public final class LearnerRoutes implements Routes {
    public record View(LoginCard card, List<SchoolClass> otherClasses, List<Learner> classmates, Form form) {}

    private final Classes classes;
    private final Learners learners;
    private final ClassAccess access;
    private final Pages pages;

    public LearnerRoutes(Classes classes, Learners learners, ClassAccess access, Pages pages) {
        this.classes = classes;
        this.learners = learners;
        this.access = access;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get(ClassAccess.LEARNER, access.teacherOfLearner(), Form.showing(this::show));
        post(router, "/name", this::rename);
        post(router, "/secret", this::resetSecret);
        post(router, "/move", this::move);
        post(router, "/merge", this::merge);
        post(router, "/remove", this::remove);
        post(router, "/restore", this::restore);
    }

    private void post(Router router, String path, Handler action) {
        router.post(ClassAccess.LEARNER + path, access.teacherOfLearner(), Form.accepting(action, this::show));
    }

    private void show(Context ctx, Form form) {
        var card = new LoginCard(ClassAccess.learner(ctx), ClassAccess.schoolClass(ctx), SiteAddress.of(ctx));
        pages.render(ctx, "classes/learner.jte", new View(card, otherClasses(ctx), classmates(ctx), form));
    }

    private void rename(Context ctx) {
        Learner learner = ClassAccess.learner(ctx);
        learners.rename(learner, Form.field(ctx, "name"));
        Form.done(ctx, learner.path(), "Renamed. Their card still works.");
    }

    private void resetSecret(Context ctx) {
        Learner learner = ClassAccess.learner(ctx);
        learners.resetSecret(learner);
        Form.done(ctx, learner.path(), "The card below has the new secret.");
    }

    private void move(Context ctx) {
        SchoolClass destination = otherClasses(ctx).stream()
                .filter(other -> other.id().equals(Form.field(ctx, "to")))
                .findFirst()
                .orElseThrow(() -> new Refusal("Choose one of your other classes."));
        learners.admit(ClassAccess.learner(ctx), destination.id());
        Form.done(ctx, ClassAccess.schoolClass(ctx).path(), "Moved, with all their work. Their card still works.");
    }

    private void merge(Context ctx) {
        Learner kept = ClassAccess.learner(ctx);
        Learner duplicate = classmates(ctx).stream()
                .filter(other -> other.id().equals(Form.field(ctx, "duplicate")))
                .findFirst()
                .orElseThrow(() -> new Refusal("Choose another learner of this class."));
        learners.merge(duplicate, kept);
        Form.done(ctx, kept.path(), "Merged. The work of both is now here, and this is the card to use.");
    }

    private void remove(Context ctx) {
        Learner learner = ClassAccess.learner(ctx);
        learners.remove(learner);
        Form.done(ctx, ClassAccess.schoolClass(ctx).path(), "Removed. To undo it, open \"Removed learners\" below.");
    }

    private void restore(Context ctx) {
        Learner learner = ClassAccess.learner(ctx);
        learners.admit(learner, learner.classId());
        Form.done(ctx, ClassAccess.schoolClass(ctx).path(), "Put back, with all their work.");
    }

    private List<SchoolClass> otherClasses(Context ctx) {
        String classId = ClassAccess.schoolClass(ctx).id();
        return classes.taughtBy(Access.account(ctx).id()).stream()
                .map(Classes.Summary::schoolClass)
                .filter(other -> !other.archived() && !other.id().equals(classId))
                .toList();
    }

    private List<Learner> classmates(Context ctx) {
        Learner learner = ClassAccess.learner(ctx);
        return learners.in(learner.classId()).stream()
                .filter(other -> !other.id().equals(learner.id()))
                .toList();
    }
}
