package fourghosts.server.classes;

import fourghosts.server.account.Access;
import fourghosts.server.account.Account;
import fourghosts.server.account.Form;
import fourghosts.server.account.Logins;
import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import fourghosts.server.account.SessionCookie;
import fourghosts.server.account.SiteAddress;
import fourghosts.server.account.Throttle;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A learner's way into a class by its code. */
public final class JoinRoutes implements Routes {
    public record View(SchoolClass schoolClass, boolean nameIsTaken, Form form) {}

    /** After this, whoever finds the computer signed in cannot read the secret off it. */
    private static final Duration CARD_SHOWN_FOR = Duration.ofMinutes(10);

    private final Classes classes;
    private final Learners learners;
    private final Logins logins;
    private final Throttle throttle;
    private final SessionCookie cookie;
    private final Pages pages;
    private final Clock clock;

    public JoinRoutes(
            Classes classes,
            Learners learners,
            Logins logins,
            Throttle throttle,
            SessionCookie cookie,
            Pages pages,
            Clock clock) {
        this.classes = classes;
        this.learners = learners;
        this.logins = logins;
        this.throttle = throttle;
        this.cookie = cookie;
        this.pages = pages;
        this.clock = clock;
    }

    @Override
    public void register(Router router) {
        router.get("/join", Access.ANYONE, this::askForCode);
        router.get("/join/{code}", Access.ANYONE, withClass((ctx, found) -> askForName(ctx, found, Form.BLANK)));
        router.post("/join/{code}", Access.ANYONE, withClass(this::submit));
        router.get("/welcome", Access.LEARNER, this::showCard);
    }

    private void askForCode(Context ctx) {
        String typed = ctx.queryParam("code");
        if (typed == null) {
            pages.render(ctx, "classes/joinCode.jte", Form.BLANK);
        } else {
            openClass(ctx, typed)
                    .ifPresent(found -> Form.done(ctx, found.joinCode().path()));
        }
    }

    private Handler withClass(BiConsumer<Context, SchoolClass> step) {
        return ctx -> openClass(ctx, ctx.pathParam("code")).ifPresent(found -> step.accept(ctx, found));
    }

    /** The class with this code. If there is none to join, replies with the form that says why. */
    private Optional<SchoolClass> openClass(Context ctx, String typed) {
        try {
            List<Throttle.Subject> guesser = List.of(SessionCookie.guesser(ctx));
            throttle.refuseIfWaiting(guesser);
            Optional<SchoolClass> found = classes.findByCode(JoinCode.typed(typed));
            if (found.isEmpty()) {
                throttle.count(guesser);
                throw new Refusal("No class has that code. Check it against your teacher's.");
            }
            if (!found.get().isOpen()) {
                throw new Refusal("That class is locked. Sign in with your card, or ask your teacher to unlock it.");
            }
            return found;
        } catch (Refusal refusal) {
            String error = Form.refused(ctx, refusal).error();
            pages.render(ctx, "classes/joinCode.jte", new Form(Map.of("code", List.of(typed)), error, null));
            return Optional.empty();
        }
    }

    private void askForName(Context ctx, SchoolClass schoolClass, Form form) {
        boolean taken = !namesakes(schoolClass, form.value("name")).isEmpty();
        pages.render(ctx, "classes/joinName.jte", new View(schoolClass, taken, form));
    }

    private void submit(Context ctx, SchoolClass schoolClass) {
        try {
            String name = Names.required(Form.field(ctx, "name"));
            List<String> namesakes = namesakes(schoolClass, name);
            String secret = Form.field(ctx, "secret");
            if (namesakes.isEmpty() || !Form.field(ctx, "namesake").isEmpty()) {
                cookie.signIn(ctx, learners.add(schoolClass.id(), name).account());
                Form.done(ctx, "/welcome");
            } else if (secret.isBlank()) {
                askForName(ctx, schoolClass, new Form(ctx.formParamMap(), null, null));
            } else {
                Account account = logins.check(namesakes, secret, SessionCookie.guesser(ctx))
                        .orElseThrow(() ->
                                new Refusal("That is not the secret for this name. Your teacher can look it up."));
                cookie.signIn(ctx, account);
                Form.done(ctx, account.homePath());
            }
        } catch (Refusal refusal) {
            askForName(ctx, schoolClass, Form.refused(ctx, refusal));
        }
    }

    /** The usernames of the class's learners who have this name. */
    private List<String> namesakes(SchoolClass schoolClass, String name) {
        String key = Names.key(name);
        return key.isEmpty()
                ? List.of()
                : learners.everyone(schoolClass.id()).stream()
                        .filter(learner ->
                                !learner.removed() && Names.key(learner.name()).equals(key))
                        .map(Learner::username)
                        .sorted()
                        .toList();
    }

    private void showCard(Context ctx) {
        Learner learner = learners.find(Access.account(ctx).id()).orElseThrow();
        if (clock.millis() - learner.createdAt() > CARD_SHOWN_FOR.toMillis()) {
            Form.done(ctx, learner.account().homePath());
            return;
        }
        SchoolClass schoolClass = classes.find(learner.classId()).orElseThrow();
        pages.render(ctx, "classes/welcome.jte", new LoginCard(learner, schoolClass, SiteAddress.of(ctx)));
    }
}
