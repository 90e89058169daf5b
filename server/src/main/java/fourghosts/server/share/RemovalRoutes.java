package fourghosts.server.share;

import fourghosts.server.account.Access;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;

/** Deleting a share, or asking the administrator to. */
public final class RemovalRoutes implements Routes {
    public record View(String id, boolean mayDelete) {}

    public record Done(String title, String sentence) {}

    private final Shares shares;
    private final ShareReports reports;
    private final Authorship authorship;
    private final Pages pages;

    public RemovalRoutes(Shares shares, ShareReports reports, Authorship authorship, Pages pages) {
        this.shares = shares;
        this.reports = reports;
        this.authorship = authorship;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get("/s/{id}/remove", Access.ANYONE, ctx -> {
            Share share = ShareLookup.require(ctx, shares);
            pages.render(ctx, "share/remove.jte", new View(share.id(), authorship.mayDelete(ctx, share.author())));
        });
        router.post("/s/{id}/report", Access.ANYONE, ctx -> {
            reports.add(ShareLookup.require(ctx, shares).id());
            pages.render(
                    ctx,
                    "share/done.jte",
                    new Done("Thank you", "The administrator of this site will see your report."));
        });
        // An author may have no account, so it is the share that decides who may.
        router.post("/s/{id}/delete", Access.ANYONE, this::delete);
    }

    private void delete(Context ctx) {
        Share share = ShareLookup.require(ctx, shares);
        if (!authorship.mayDelete(ctx, share.author())) {
            throw ApiException.forbidden(
                    "Only its author or their teacher can delete a share. You can report it instead.");
        }
        shares.delete(share.id());
        pages.render(ctx, "share/done.jte", new Done("Deleted", "The share is gone, and its link no longer works."));
    }
}
