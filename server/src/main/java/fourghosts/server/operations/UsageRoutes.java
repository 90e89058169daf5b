package fourghosts.server.operations;

import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.share.ShareReports;
import fourghosts.server.share.Shares;
import fourghosts.server.share.VisitorLimits;
import fourghosts.server.storage.Database;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.util.List;

/** The administrator's page of usage and reported shares. */
public final class UsageRoutes implements Routes {
    private static final String PATH = "/admin/usage";

    public record Count(String label, long value) {}

    public record View(List<Count> counts, String shareStorage, List<ShareReports.Report> reports, Form form) {}

    private final Database database;
    private final Shares shares;
    private final ShareReports reports;
    private final VisitorLimits limits;
    private final Pages pages;
    private final Clock clock;

    public UsageRoutes(
            Database database, Shares shares, ShareReports reports, VisitorLimits limits, Pages pages, Clock clock) {
        this.database = database;
        this.shares = shares;
        this.reports = reports;
        this.limits = limits;
        this.pages = pages;
        this.clock = clock;
    }

    @Override
    public void register(Router router) {
        router.get(PATH, Access.ADMINISTRATOR, Form.showing(this::show));
        router.post("/admin/reports/{shareId}/take-down", Access.ADMINISTRATOR, ctx -> {
            shares.delete(ctx.pathParam("shareId"));
            Form.done(ctx, PATH, "The share has been taken down.");
        });
        router.post("/admin/reports/{shareId}/dismiss", Access.ADMINISTRATOR, ctx -> {
            reports.dismiss(ctx.pathParam("shareId"));
            Form.done(ctx, PATH, "The share stays up.");
        });
    }

    private void show(Context ctx, Form form) {
        long weekAgo = clock.millis() - Duration.ofDays(7).toMillis();
        List<Count> counts = List.of(
                count("Teachers", "teachers WHERE removed_at IS NULL"),
                count("Classes", "classes WHERE archived_at IS NULL"),
                count("Learners", "learners WHERE removed_at IS NULL"),
                count("Learners who signed in this week", "learners WHERE signed_in_at > ?", weekAgo),
                count("Attempts", "attempts"),
                count("Shares", "shares"));
        pages.render(ctx, "operations/usage.jte", new View(counts, limits.storageUsed(), reports.open(), form));
    }

    private Count count(String label, String rows, Object... values) {
        return new Count(label, database.read(handle -> handle.select("SELECT COUNT(*) FROM " + rows, values)
                .mapTo(long.class)
                .one()));
    }
}
