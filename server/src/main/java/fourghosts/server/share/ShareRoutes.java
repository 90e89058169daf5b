package fourghosts.server.share;

import fourghosts.lessons.Course;
import fourghosts.server.course.LessonGrant;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.BaseUrl;
import fourghosts.server.http.Clients;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Json;
import fourghosts.server.http.Pages;
import fourghosts.server.http.QrCodes;
import fourghosts.server.http.RandomIds;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.http.Visitor;
import fourghosts.server.run.Run;
import fourghosts.server.run.RunRequest;
import fourghosts.server.run.RunStream;
import fourghosts.server.run.Runs;
import fourghosts.server.run.StoredRun;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Making a share, and all the ways to see one. */
public final class ShareRoutes implements Routes {
    private static final int ID_LENGTH = 11;

    private record Link(String id, String url) {}

    private record Details(
            String id,
            String code,
            @Nullable String lesson,
            @Nullable String lessonTitle,
            Map<String, Object> world) {}

    private final Shares shares;
    private final Runs runs;
    private final RunStream stream;
    private final Course course;
    private final HeavyQueue heavy;
    private final Pages pages;

    public ShareRoutes(Shares shares, Runs runs, RunStream stream, Course course, HeavyQueue heavy, Pages pages) {
        this.shares = shares;
        this.runs = runs;
        this.stream = stream;
        this.course = course;
        this.heavy = heavy;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.post("/api/shares", AccessRule.PUBLIC, this::create);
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

    private void create(Context ctx) {
        RunRequest asked = Json.body(ctx, RunRequest.class);
        var request = new RunRequest(asked.code(), asked.lesson(), asked.world(), false, asked.question(), null);
        Optional<LessonGrant> lesson = runs.lessonOf(ctx, request);
        if (lesson.filter(grant -> !grant.policy().sharing()).isPresent()) {
            throw ApiException.forbidden("Your teacher has switched off sharing for this lesson.");
        }
        var share = new Share(
                RandomIds.lettersAndDigits(ID_LENGTH),
                new Share.Source(request.code(), request.lesson(), request.lesson() == null && request.world() == null),
                lesson.map(grant -> grant.lesson().title()).orElse(null),
                StoredRun.of(runs.play(ctx, request, lesson)),
                Visitor.of(ctx).map(Visitor::id).orElse(null));
        shares.add(share);
        String url = url(ctx, share);
        ctx.status(HttpStatus.CREATED).header(Header.LOCATION, url).json(new Link(share.id(), url));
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
        String link = url(ctx, share(ctx)) + (tick.matches("\\d{1,9}") ? "?t=" + tick : "");
        ctx.contentType(ContentType.IMAGE_SVG).result(QrCodes.svg(link));
    }

    private ShareView view(Context ctx) {
        Share share = share(ctx);
        return ShareView.of(share, url(ctx, share), publicLesson(share));
    }

    private Share share(Context ctx) {
        ctx.header("X-Robots-Tag", "noindex");
        return shares.find(ctx.pathParam("id"))
                .orElseThrow(
                        () -> ApiException.notFound("There is no share at this address. It may have been deleted."));
    }

    private @Nullable String publicLesson(Share share) {
        String lesson = share.source().lesson();
        return lesson != null && course.find(lesson).isPresent() ? lesson : null;
    }

    private static String url(Context ctx, Share share) {
        return BaseUrl.of(ctx) + "/s/" + share.id();
    }
}
