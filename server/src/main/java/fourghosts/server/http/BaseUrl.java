package fourghosts.server.http;

import io.javalin.config.Key;
import io.javalin.http.Context;
import java.util.Optional;

/** Where links to this server begin, such as {@code https://ghosts.example.org}, with no final slash. */
public final class BaseUrl {
    static final Key<Optional<String>> CONFIGURED = new Key<>("baseUrl");

    private BaseUrl() {}

    /** The configured address, or else the one that this request came to. */
    public static String of(Context ctx) {
        return ctx.appData(CONFIGURED).orElseGet(() -> ctx.scheme() + "://" + ctx.host());
    }
}
