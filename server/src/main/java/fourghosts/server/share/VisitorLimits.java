package fourghosts.server.share;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fourghosts.server.http.ApiException;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Bounds what people with no account can store. An address may be a whole school, so its allowance is one for a school,
 * and those who are signed in are not counted against it.
 */
public final class VisitorLimits {
    private static final long MEGABYTE = 1_000_000;
    private static final int BURST = 2000;
    private static final int PER_MINUTE = 300;
    /** A large share counts as several, so that one address cannot fill the storage in minutes. */
    private static final int BYTES_PER_TOKEN = 10_000;

    private final Shares shares;
    private final long mostMegabytes;
    private final Cache<String, Bucket> allowances = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterAccess(Duration.ofMinutes(30))
            .build();
    /** Counted afresh now and then, to take in deletions and other servers. */
    private final Cache<Shares, AtomicLong> stored =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(20)).build();

    public VisitorLimits(Shares shares, long mostMegabytes) {
        this.shares = shares;
        this.mostMegabytes = mostMegabytes;
    }

    void admit(String address) {
        if (storedBytes().get() >= mostMegabytes * MEGABYTE) {
            throw ApiException.unavailable(
                    "This server has no room for more shares from visitors. Sign in, or download your code instead.",
                    Duration.ofHours(1));
        }
        ConsumptionProbe probe = allowance(address).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw ApiException.tooManyRequests(
                    "A great many shares have come from your network. Try again in a moment.",
                    Duration.ofNanos(probe.getNanosToWaitForRefill()).plusSeconds(1));
        }
    }

    void charge(String address, long bytes) {
        storedBytes().addAndGet(bytes);
        if (bytes >= BYTES_PER_TOKEN) {
            allowance(address).consumeIgnoringRateLimits(bytes / BYTES_PER_TOKEN);
        }
    }

    public String storageUsed() {
        return String.format(
                Locale.ROOT, "%.1f of %,d MB", (double) shares.bytesOfVisitors() / MEGABYTE, mostMegabytes);
    }

    private AtomicLong storedBytes() {
        return stored.get(shares, table -> new AtomicLong(table.bytesOfVisitors()));
    }

    private Bucket allowance(String address) {
        return allowances.get(address, key -> Bucket.builder()
                .addLimit(limit -> limit.capacity(BURST).refillGreedy(PER_MINUTE, Duration.ofMinutes(1)))
                .build());
    }
}
