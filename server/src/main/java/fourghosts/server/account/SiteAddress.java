package fourghosts.server.account;

import fourghosts.server.http.BaseUrl;
import io.javalin.http.Context;
import java.util.regex.Pattern;

/** The address that cards and links give, such as {@code http://192.168.1.20:8080}. */
public record SiteAddress(String origin) {
    private static final Pattern THIS_COMPUTER = Pattern.compile(
            "(?i)https?://(?:(?:[^/:]*\\.)?localhost(?:\\.localdomain)?\\.?|127\\.[\\d.]+|0\\.0\\.0\\.0|\\[[0:]*1?])(?:[:/].*)?");

    public static SiteAddress of(Context ctx) {
        return new SiteAddress(BaseUrl.of(ctx));
    }

    /** False if the address leads each learner to their own computer. */
    public boolean isReachable() {
        return !THIS_COMPUTER.matcher(origin).matches();
    }

    boolean isHttps() {
        return origin.startsWith("https:");
    }
}
