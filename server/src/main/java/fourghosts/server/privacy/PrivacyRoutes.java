package fourghosts.server.privacy;

import fourghosts.server.account.Form;
import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Downloads;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.storage.Database;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.function.Function;

/** Exporting or erasing everything about a learner or a class. */
public record PrivacyRoutes(Database database, ClassAccess access, Pages pages) implements Routes {
    public static final String CONFIRMATION = "erase";

    /**
     * Whose data it is.
     *
     * @param afterwards the page to show once it is erased
     */
    public record Subject(String table, String id, String name, String path, String afterwards) {
        public boolean isClass() {
            return table.equals("classes");
        }
    }

    public record View(SchoolClass schoolClass, Subject subject, Form form) {}

    @Override
    public void register(Router router) {
        register(router, ClassAccess.CLASS, access.teacherOfClass(), ctx -> {
            SchoolClass whole = ClassAccess.schoolClass(ctx);
            return new Subject("classes", whole.id(), whole.name(), whole.path(), "/classes");
        });
        register(router, ClassAccess.LEARNER, access.teacherOfLearner(), ctx -> {
            Learner one = ClassAccess.learner(ctx);
            return new Subject(
                    "learners",
                    one.id(),
                    one.name(),
                    one.path(),
                    ClassAccess.schoolClass(ctx).path());
        });
    }

    private void register(Router router, String path, AccessRule rule, Function<Context, Subject> subject) {
        Form.Display show = (ctx, form) ->
                pages.render(ctx, "privacy/data.jte", new View(ClassAccess.schoolClass(ctx), subject.apply(ctx), form));
        router.get(path + "/data", rule, Form.showing(show));
        router.get(path + "/export", rule, ctx -> export(ctx, subject.apply(ctx)));
        router.post(path + "/erase", rule, Form.accepting(ctx -> erase(ctx, subject.apply(ctx)), show));
    }

    private void export(Context ctx, Subject subject) throws IOException {
        Downloads.offer(ctx, subject.name() + " data", "json");
        ctx.contentType(ContentType.JSON);
        DataExport.write(database, subject.table(), subject.id(), ctx.outputStream());
    }

    private void erase(Context ctx, Subject subject) {
        if (!Names.key(Form.field(ctx, "confirmation")).equals(CONFIRMATION)) {
            throw new Refusal("Nothing was erased. Type the word “" + CONFIRMATION + "” if you mean it.");
        }
        database.change(handle -> handle.execute("DELETE FROM " + subject.table() + " WHERE id = ?", subject.id()));
        Form.done(ctx, subject.afterwards(), "Erased, with all the work and shares.");
    }
}
