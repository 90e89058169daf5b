package fourghosts.server.app;

import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import fourghosts.server.reference.Reference;
import fourghosts.server.reference.ReferenceRoutes;

/** Builds the command reference. */
final class ReferenceWiring {
    private ReferenceWiring() {}

    static Routes routes(Pages pages) {
        return new ReferenceRoutes(Reference.load(), pages);
    }
}
