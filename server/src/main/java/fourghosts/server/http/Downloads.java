package fourghosts.server.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import org.apache.commons.lang3.StringUtils;

/** Replies that the browser saves as a file. */
public final class Downloads {
    private Downloads() {}

    /** The name may be anybody's text: only its plain letters and digits are used. */
    public static void offer(Context ctx, String name, String extension) {
        String plain = StringUtils.strip(StringUtils.stripAccents(name).replaceAll("[^A-Za-z0-9]+", "-"), "-");
        ctx.header(
                Header.CONTENT_DISPOSITION,
                "attachment; filename=\"" + StringUtils.defaultIfEmpty(plain, "download") + "." + extension + "\"");
    }
}
