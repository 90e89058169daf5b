package fourghosts.server.reference;

import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;

/** The commands as a page, and as JSON for the editor's completion and hover help. */
public record ReferenceRoutes(Reference reference, Pages pages) implements Routes {
    @Override
    public void register(Router router) {
        router.get("/api/commands", AccessRule.PUBLIC, ctx -> ctx.json(reference.commands()));
        router.get("/reference", AccessRule.PUBLIC, ctx -> pages.render(ctx, "reference/commands.jte", reference));
    }
}
