package fourghosts.server.share;

import fourghosts.server.course.LessonGrant;
import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.BaseUrl;
import fourghosts.server.http.Json;
import fourghosts.server.http.RandomIds;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.http.Visitor;
import fourghosts.server.run.RunRequest;
import fourghosts.server.run.Runs;
import fourghosts.server.run.StoredRun;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.Optional;

/** Makes a share: plays the code once, and keeps all that is needed to show it again. */
public final class Sharing implements Routes {
    private static final int ID_LENGTH = 11;

    private record Link(String id, String url) {}

    private final Shares shares;
    private final Runs runs;
    private final Authorship authorship;
    private final VisitorLimits limits;

    public Sharing(Shares shares, Runs runs, Authorship authorship, VisitorLimits limits) {
        this.shares = shares;
        this.runs = runs;
        this.authorship = authorship;
        this.limits = limits;
    }

    @Override
    public void register(Router router) {
        router.post("/api/shares", AccessRule.PUBLIC, this::create);
    }

    static String url(Context ctx, String id) {
        return BaseUrl.of(ctx) + "/s/" + id;
    }

    private void create(Context ctx) {
        RunRequest asked = Json.body(ctx, RunRequest.class);
        var request = new RunRequest(asked.code(), asked.lesson(), asked.world(), false, asked.question(), null);
        Optional<LessonGrant> lesson = runs.lessonOf(ctx, request);
        if (lesson.filter(grant -> !grant.policy().sharing()).isPresent()) {
            throw ApiException.forbidden("Your teacher has switched off sharing for this lesson.");
        }
        boolean isVisitor = Visitor.of(ctx).isEmpty();
        if (isVisitor) {
            limits.admit(ctx.ip());
        }
        String id = RandomIds.lettersAndDigits(ID_LENGTH);
        long bytes = shares.add(new Share(
                id,
                new Share.Source(request.code(), request.lesson(), request.lesson() == null && request.world() == null),
                lesson.map(grant -> grant.lesson().title()).orElse(null),
                StoredRun.of(runs.play(ctx, request, lesson)),
                authorship.claim(ctx, id)));
        if (isVisitor) {
            limits.charge(ctx.ip(), bytes);
        }
        ctx.status(HttpStatus.CREATED).header(Header.LOCATION, url(ctx, id)).json(new Link(id, url(ctx, id)));
    }
}
