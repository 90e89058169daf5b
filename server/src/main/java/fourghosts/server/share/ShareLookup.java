package fourghosts.server.share;

import fourghosts.server.http.ApiException;
import io.javalin.http.Context;

/** Finds the share that a path names. */
final class ShareLookup {
    private ShareLookup() {}

    static Share require(Context ctx, Shares shares) {
        ctx.header("X-Robots-Tag", "noindex");
        return shares.find(ctx.pathParam("id"))
                .orElseThrow(
                        () -> ApiException.notFound("There is no share at this address. It may have been deleted."));
    }
}
