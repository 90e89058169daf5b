package fourghosts.server.share;

import fourghosts.lessons.Course;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.Clients;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Json;
import fourghosts.server.http.Pages;
import fourghosts.server.http.QrCodes;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.run.Run;
import fourghosts.server.run.RunStream;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All the ways to see a share. */
public final class ShareRoutes implements Routes {
    private record Details(
            String id,
            String code,
            @Nullable String lesson,
            @Nullable String lessonTitle,
            Map<String, Object> world) {}

    private final Shares shares;
    private final RunStream stream;
    private final Course course;
    private final HeavyQueue heavy;
    private final Pages pages;

    public ShareRoutes(Shares shares, RunStream stream, Course course, HeavyQueue heavy, Pages pages) {
        this.shares = shares;
        this.stream = stream;
        this.course = course;
        this.heavy = heavy;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get("/api/shares/{id}", AccessRule.PUBLIC, this::details);
        router.get(
                "/api/shares/{id}/frames",
                AccessRule.PUBLIC,
                ctx -> stream.send(ctx, share(ctx).run().open()));
        router.get("/s/{id}", AccessRule.PUBLIC, ctx -> pages.render(ctx, "share/show.jte", view(ctx)));
        router.get(
                "/s/{id}/embed", AccessRule.PUBLIC, ctx -> pages.renderEmbeddable(ctx, "share/embed.jte", view(ctx)));
        router.get("/s/{id}/preview.png", AccessRule.PUBLIC, this::preview);
        router.get("/s/{id}/qr.svg", AccessRule.PUBLIC, this::qrCode);
    }

    private void details(Context ctx) {
        Share share = share(ctx);
        Map<String, Object> world = share.run().open().replay().world().toMap();
        var details = new Details(share.id(), share.source().code(), publicLesson(share), share.lessonTitle(), world);
        ctx.contentType(ContentType.JSON).result(Json.write(details).getBytes(StandardCharsets.UTF_8));
    }

    private void preview(Context ctx) {
        Run run = share(ctx).run().open();
        ctx.contentType(ContentType.IMAGE_PNG)
                .result(heavy.run(Clients.key(ctx), () -> PreviewImage.png(run.replay())));
    }

    private void qrCode(Context ctx) {
        String tick = Objects.requireNonNullElse(ctx.queryParam("t"), "");
        String link = Sharing.url(ctx, share(ctx).id()) + (tick.matches("\\d{1,9}") ? "?t=" + tick : "");
        ctx.contentType(ContentType.IMAGE_SVG).result(QrCodes.svg(link));
    }

    private ShareView view(Context ctx) {
        Share share = share(ctx);
        return ShareView.of(share, Sharing.url(ctx, share.id()), publicLesson(share));
    }

    private Share share(Context ctx) {
        return ShareLookup.require(ctx, shares);
    }

    private @Nullable String publicLesson(Share share) {
        String lesson = share.source().lesson();
        return lesson != null && course.find(lesson).isPresent() ? lesson : null;
    }
}
