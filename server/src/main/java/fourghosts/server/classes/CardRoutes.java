package fourghosts.server.classes;

import fourghosts.server.account.Form;
import fourghosts.server.account.SiteAddress;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import java.util.List;
import java.util.function.Consumer;

/** The two ways in that a teacher hands out: login cards and the join code. */
public final class CardRoutes implements Routes {
    public record CardsView(SchoolClass schoolClass, List<LoginCard> cards, SiteAddress address) {}

    public record CodeView(SchoolClass schoolClass, SiteAddress address, Form form) {
        public String link() {
            return address.origin() + schoolClass.joinCode().path();
        }

        public String qrCode() {
            return InlineQrCode.of(link());
        }
    }

    private final Classes classes;
    private final Learners learners;
    private final ClassAccess access;
    private final Pages pages;

    public CardRoutes(Classes classes, Learners learners, ClassAccess access, Pages pages) {
        this.classes = classes;
        this.learners = learners;
        this.access = access;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        router.get(ClassAccess.CLASS + "/cards", access.teacherOfClass(), this::showCards);
        router.get(ClassAccess.CLASS + "/code", access.teacherOfClass(), Form.showing(this::showCode));
        changeCode(router, "lock", classes::lock, "Nobody new can join now.");
        changeCode(router, "unlock", classes::unlock, "Learners can join again.");
        changeCode(router, "renew", classes::renewCode, "The class has a new code. The old one no longer works.");
    }

    private void changeCode(Router router, String action, Consumer<String> change, String notice) {
        router.post(ClassAccess.CLASS + "/code/" + action, access.teacherOfClass(), ctx -> {
            SchoolClass changed = ClassAccess.schoolClass(ctx);
            change.accept(changed.id());
            Form.done(ctx, changed.path() + "/code", notice);
        });
    }

    private void showCards(Context ctx) {
        SchoolClass shown = ClassAccess.schoolClass(ctx);
        SiteAddress address = SiteAddress.of(ctx);
        List<String> only = ctx.queryParams("learner");
        List<LoginCard> cards = learners.in(shown.id()).stream()
                .filter(learner -> only.isEmpty() || only.contains(learner.id()))
                .map(learner -> new LoginCard(learner, shown, address))
                .toList();
        pages.render(ctx, "classes/cards.jte", new CardsView(shown, cards, address));
    }

    private void showCode(Context ctx, Form form) {
        pages.render(ctx, "classes/code.jte", new CodeView(ClassAccess.schoolClass(ctx), SiteAddress.of(ctx), form));
    }
}
