package fourghosts.server.http;

import io.javalin.http.Context;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every template is given besides its own model. */
public final class Page {
    private final Context ctx;
    private final Assets assets;
    private final String nonce;

    Page(Context ctx, Assets assets, String nonce) {
        this.ctx = ctx;
        this.assets = assets;
        this.nonce = nonce;
    }

    public String path() {
        return ctx.path();
    }

    /** Lets the editor add its own style elements under the content security policy. */
    public String nonce() {
        return nonce;
    }

    public @Nullable Visitor visitor() {
        return Visitor.of(ctx).orElse(null);
    }

    public @Nullable String csrfToken() {
        return Visitor.csrfToken(ctx);
    }

    public List<String> stylesheets(String entry) {
        return Stream.of("site", entry)
                .flatMap(name -> assets.bundle(name).stylesheets().stream())
                .toList();
    }

    public List<String> scripts(String entry) {
        return assets.bundle(entry).scripts();
    }

    public List<String> preloads(String entry) {
        return assets.bundle(entry).preloads();
    }
}
