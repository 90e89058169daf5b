package fourghosts.server.app;

import fourghosts.lessons.Course;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import fourghosts.server.operations.UsageRoutes;
import fourghosts.server.run.RunStream;
import fourghosts.server.run.Runs;
import fourghosts.server.share.Authorship;
import fourghosts.server.share.RemovalRoutes;
import fourghosts.server.share.ShareReports;
import fourghosts.server.share.ShareRoutes;
import fourghosts.server.share.Shares;
import fourghosts.server.share.Sharing;
import fourghosts.server.share.VisitorLimits;
import fourghosts.server.storage.Database;
import java.time.Clock;
import java.util.List;

/** Shares, and the administrator's view of them. */
final class ShareWiring {
    private final Database database;
    private final Clock clock;
    private final Shares shares;
    private final Authorship authorship;

    ShareWiring(Database database, Clock clock, AccountWiring accounts) {
        this.database = database;
        this.clock = clock;
        shares = new Shares(database, clock);
        authorship = new Authorship(accounts.learners(), accounts.classes());
        accounts.learners().onMerge(shares);
    }

    Shares shares() {
        return shares;
    }

    List<Routes> routes(Runs runs, Course course, HeavyQueue heavy, Pages pages, Settings settings) {
        var limits = new VisitorLimits(shares, settings.shareMegabytes());
        var reports = new ShareReports(database, clock);
        return List.of(
                new Sharing(shares, runs, authorship, limits),
                new ShareRoutes(shares, new RunStream(heavy), course, heavy, pages),
                new RemovalRoutes(shares, reports, authorship, pages),
                new UsageRoutes(database, shares, reports, limits, pages, clock));
    }
}
