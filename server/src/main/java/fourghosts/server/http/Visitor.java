package fourghosts.server.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Someone who is signed in, as far as every page needs to know. */
public record Visitor(String id, String name, String homePath, String homeLabel) {
    private static final String VISITOR = "visitor";
    private static final String CSRF_TOKEN = "csrfToken";

    public static Optional<Visitor> of(Context ctx) {
        return Optional.ofNullable(ctx.attribute(VISITOR));
    }

    static @Nullable String csrfToken(Context ctx) {
        return ctx.attribute(CSRF_TOKEN);
    }

    /** Notes who is behind this request. Replies to them are private, so none may be stored. */
    public void attach(Context ctx, String csrfToken) {
        ctx.attribute(VISITOR, this);
        ctx.attribute(CSRF_TOKEN, csrfToken);
        ctx.header(Header.CACHE_CONTROL, "no-store");
    }
}
