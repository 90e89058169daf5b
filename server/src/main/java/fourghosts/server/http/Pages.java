package fourghosts.server.http;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.HashMap;
import java.util.Map;

/** Renders templates. Each gets a {@code page} and, if it has one, a {@code model}. */
public final class Pages {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-%s';"
            + " img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; form-action 'self';"
            + " base-uri 'none'; frame-src 'self'; frame-ancestors %s";

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);
    private final Assets assets;

    public Pages(Assets assets) {
        this.assets = assets;
    }

    public void render(Context ctx, String template) {
        render(ctx, template, Map.of(), "'self'");
    }

    public void render(Context ctx, String template, Object model) {
        render(ctx, template, Map.of("model", model), "'self'");
    }

    private void render(Context ctx, String template, Map<String, Object> models, String frameAncestors) {
        String nonce = RandomIds.lettersAndDigits(22);
        Map<String, Object> parameters = new HashMap<>(models);
        parameters.put("page", new Page(ctx, assets, nonce));
        var html = new StringOutput();
        templates.render(template, parameters, html);
        ctx.header(Header.CONTENT_SECURITY_POLICY, POLICY.formatted(nonce, frameAncestors));
        ctx.contentType("text/html; charset=utf-8").result(html.toString());
    }

    /** A page that other sites may show in a frame. */
    public void renderEmbeddable(Context ctx, String template, Object model) {
        render(ctx, template, Map.of("model", model), "*");
    }
}
