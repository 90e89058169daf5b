package fourghosts.server.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.nio.channels.ClosedChannelException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.http.HttpException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever a route throws into a reply. */
final class Problems {
    static final String MEDIA_TYPE = "application/problem+json";

    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final int FRAMES_LOGGED = 12;

    private record Body(String type, String title, int status, String detail) {}

    private final Router router;
    private final Pages pages;

    Problems(Router router, Pages pages) {
        this.router = router;
        this.pages = pages;
    }

    void reply(Exception thrown, Context ctx) {
        if (ctx.res().isCommitted()
                || thrown instanceof CancellationException
                || thrown instanceof ClosedChannelException) {
            return;
        }
        if (thrown instanceof HttpResponseException redirect && redirect.getStatus() < 400) {
            ctx.status(redirect.getStatus());
            return;
        }
        ApiException problem = describe(thrown, ctx);
        ctx.status(problem.status()).header(Header.CACHE_CONTROL, "no-store");
        problem.retryAfter()
                .ifPresent(wait -> ctx.header(Header.RETRY_AFTER, String.valueOf(Math.max(1, wait.toSeconds()))));
        if (wantsPage(ctx)) {
            pages.render(ctx, "layout/error.jte", problem);
        } else {
            ctx.contentType(MEDIA_TYPE).result(body(problem));
        }
    }

    static byte[] body(ApiException problem) {
        var body = new Body("about:blank", problem.title(), problem.status(), problem.getMessage());
        return Json.write(body).getBytes(StandardCharsets.UTF_8);
    }

    private ApiException describe(Exception thrown, Context ctx) {
        if (thrown instanceof ApiException problem) {
            return problem;
        }
        if (thrown instanceof HttpResponseException response) {
            return ofStatus(HttpStatus.forStatus(response.getStatus()));
        }
        if (thrown instanceof HttpException malformed) {
            return ofStatus(HttpStatus.forStatus(malformed.getCode()));
        }
        return router.translated(thrown).orElseGet(() -> {
            // The route's pattern, not its path: a path can hold a secret.
            LOG.error("{} {} failed{}", ctx.method(), ctx.endpoint().path, withoutMessages(thrown));
            return ofStatus(HttpStatus.INTERNAL_SERVER_ERROR);
        });
    }

    /** An exception's message may quote a name, code or a secret, so only its kind and place are logged. */
    private static String withoutMessages(Throwable thrown) {
        var trace = new StringBuilder();
        for (Throwable cause : ExceptionUtils.getThrowableList(thrown)) {
            trace.append("\n  ").append(cause.getClass().getName());
            Stream.of(cause.getStackTrace()).limit(FRAMES_LOGGED).forEach(frame -> trace.append("\n    at ")
                    .append(frame));
        }
        return trace.toString();
    }

    static ApiException ofStatus(HttpStatus status) {
        if (status == HttpStatus.SERVICE_UNAVAILABLE) {
            return ApiException.unavailable("The server is restarting. Try again in a moment.", Duration.ofSeconds(2));
        }
        return new ApiException(
                status,
                switch (status) {
                    case NOT_FOUND -> "There is nothing at this address.";
                    case METHOD_NOT_ALLOWED -> "This address does not take that kind of request.";
                    case CONTENT_TOO_LARGE -> "The request is larger than the limit of 1 MB.";
                    case INTERNAL_SERVER_ERROR ->
                        "Something went wrong on our side, not in your work. Please try again.";
                    default -> "The server could not read this request.";
                });
    }

    private static boolean wantsPage(Context ctx) {
        return !ctx.path().startsWith("/api/")
                && Objects.requireNonNullElse(ctx.header(Header.ACCEPT), "").contains("text/html");
    }
}
