package fourghosts.server.account;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state of a page's forms: what was typed and why it was refused, or what has just been done.
 *
 * <pre>{@code
 * router.get(path, rule, Form.showing(this::show));
 * router.post(path, rule, Form.accepting(this::rename, this::show));
 * }</pre>
 */
public record Form(
        Map<String, List<String>> typed,
        @Nullable String error,
        @Nullable String notice) {
    public static final Form BLANK = new Form(Map.of(), null, null);

    private static final String NOTICE_COOKIE = "fourghosts_notice";

    /** Renders a page with its forms in the given state. */
    @FunctionalInterface
    public interface Display {
        void show(Context ctx, Form form);
    }

    public static Handler showing(Display display) {
        return ctx -> display.show(ctx, new Form(Map.of(), null, takeNotice(ctx)));
    }

    /** Runs the action. After a {@link Refusal}, shows the page again with what was typed. */
    public static Handler accepting(Handler action, Display display) {
        return ctx -> {
            try {
                action.handle(ctx);
            } catch (Refusal refusal) {
                display.show(ctx, refused(ctx, refusal));
            }
        };
    }

    /** Sets the reply's status, and returns the form to show with it. */
    public static Form refused(Context ctx, Refusal refusal) {
        ctx.status(HttpStatus.UNPROCESSABLE_CONTENT);
        if (refusal.waitSeconds() > 0) {
            ctx.status(HttpStatus.TOO_MANY_REQUESTS).header(Header.RETRY_AFTER, String.valueOf(refusal.waitSeconds()));
        }
        return new Form(ctx.formParamMap(), refusal.getMessage(), null);
    }

    /** Ends a POST. The notice travels in a cookie, so it must not name anybody. */
    public static void done(Context ctx, String path, String notice) {
        Cookies.set(ctx, NOTICE_COOKIE, URLEncoder.encode(notice, StandardCharsets.UTF_8), 20);
        done(ctx, path);
    }

    public static void done(Context ctx, String path) {
        ctx.redirect(path, HttpStatus.SEE_OTHER);
    }

    /** A posted field; empty if it is missing. */
    public static String field(Context ctx, String name) {
        return posted(ctx).value(name);
    }

    public static Form posted(Context ctx) {
        return new Form(ctx.formParamMap(), null, null);
    }

    /** Whether this is among the field's values, as for a ticked box. */
    public boolean has(String name, String value) {
        return typed.getOrDefault(name, List.of()).contains(value);
    }

    public boolean has(String name) {
        return !typed.getOrDefault(name, List.of()).isEmpty();
    }

    public String value(String name) {
        return value(name, "");
    }

    public String value(String name, String untouched) {
        return typed.getOrDefault(name, List.of()).stream().findFirst().orElse(untouched);
    }

    private static @Nullable String takeNotice(Context ctx) {
        String notice = ctx.cookie(NOTICE_COOKIE);
        if (notice == null) {
            return null;
        }
        Cookies.clear(ctx, NOTICE_COOKIE);
        try {
            return URLDecoder.decode(notice, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notOurs) {
            return null;
        }
    }
}
