package fourghosts.server.app;

import org.jspecify.annotations.Nullable;

/**
 * The operator's choices.
 *
 * @param baseUrl what links begin with; null for the address that each request came to
 * @param metricsToken null if metrics are not served
 * @param shareMegabytes room for the shares of visitors with no account
 */
public record Settings(
        @Nullable String baseUrl,
        boolean trustProxy,
        @Nullable String metricsToken,
        long shareMegabytes) {
    public static final long SHARE_MEGABYTES = 1000;
    public static final Settings DEFAULT = new Settings(null, false, null, SHARE_MEGABYTES);
}
