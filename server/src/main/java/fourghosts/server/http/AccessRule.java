package fourghosts.server.http;

import io.javalin.http.Context;

/** Who may use a route. */
public interface AccessRule {
    AccessRule PUBLIC = ctx -> {};

    /** Throws an {@link ApiException}, or one of Javalin's responses such as a redirect, to refuse. */
    void check(Context ctx);
}
