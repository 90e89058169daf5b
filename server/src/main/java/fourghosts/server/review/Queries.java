package fourghosts.server.review;

import fourghosts.server.http.ApiException;
import io.javalin.http.Context;
import java.util.Objects;

/** Reads query parameters. */
final class Queries {
    private Queries() {}

    /** A whole number from 0; 0 if it is absent. */
    static long number(Context ctx, String name) {
        String text = Objects.requireNonNullElse(ctx.queryParam(name), "0");
        if (!text.matches("\\d{1,15}")) {
            throw ApiException.badRequest("\"" + name + "\" must be a whole number.");
        }
        return Long.parseLong(text);
    }
}
