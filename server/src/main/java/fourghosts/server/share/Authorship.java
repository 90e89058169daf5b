package fourghosts.server.share;

import fourghosts.server.account.Access;
import fourghosts.server.account.Account;
import fourghosts.server.account.Role;
import fourghosts.server.classes.Classes;
import fourghosts.server.classes.Learners;
import fourghosts.server.http.BaseUrl;
import fourghosts.server.http.RandomIds;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** Who made a share, and who may delete it: its author, their teachers and the administrator. */
public final class Authorship {
    private static final String KEY = "fourghosts_share_key";
    private static final Duration KEY_LASTS = Duration.ofDays(365);

    private final Learners learners;
    private final Classes classes;

    public Authorship(Learners learners, Classes classes) {
        this.learners = learners;
        this.classes = classes;
    }

    /** A visitor gets a cookie that only this one share's pages see, so it links their shares to nothing. */
    Share.Author claim(Context ctx, String shareId) {
        Optional<Account> account = Access.find(ctx);
        if (account.isPresent()) {
            String id = account.get().id();
            return account.get().isLearner() ? new Share.Author(id, null, null) : new Share.Author(null, id, null);
        }
        String key = RandomIds.lettersAndDigits(24);
        var cookie = new Cookie(
                KEY,
                key,
                "/s/" + shareId,
                (int) KEY_LASTS.toSeconds(),
                BaseUrl.of(ctx).startsWith("https:"));
        cookie.setHttpOnly(true);
        cookie.setSameSite(SameSite.LAX);
        ctx.cookie(cookie);
        return new Share.Author(null, null, DigestUtils.sha256Hex(key));
    }

    boolean mayDelete(Context ctx, Share.Author author) {
        String key = ctx.cookie(KEY);
        return (key != null && DigestUtils.sha256Hex(key).equals(author.keyHash()))
                || Access.find(ctx)
                        .filter(account -> answersFor(account, author))
                        .isPresent();
    }

    private boolean answersFor(Account account, Share.Author author) {
        return account.role() == Role.ADMINISTRATOR
                || account.id().equals(author.learnerId())
                || account.id().equals(author.teacherId())
                || Optional.ofNullable(author.learnerId())
                        .flatMap(learners::find)
                        .flatMap(learner -> classes.findTaught(learner.classId(), account.id()))
                        .isPresent();
    }
}
