package fourghosts.server.testing.school;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.classes.Learner;
import fourghosts.server.draft.Edit;
import fourghosts.server.http.Json;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.Api;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.Attempts;
import fourghosts.server.work.WorkKey;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A learner who saves drafts, runs code and shares it, and remembers what the server acknowledged. */
public final class Scribe {
    public static final String NAME = "Wren Quillfeather";
    /** Every script holds this. */
    public static final String CODE = "// my private plan ";

    private static final String LESSON = "ghost-vectors";

    private final Learner learner;
    private final Person browser;
    private final List<String> attempts = new CopyOnWriteArrayList<>();
    private final Map<String, String> sharesById = new ConcurrentHashMap<>();
    private int edits;
    private int lastSavedEdit;

    public Scribe(TestSchool school) {
        learner = school.newLearner(school.newClass(school.teacher()), NAME);
        browser = school.signedIn(learner);
        browser.csrfToken();
    }

    public Learner learner() {
        return learner;
    }

    /** Writes one of each, and returns the replies that refused. */
    public List<HttpResponse<String>> write(String origin) {
        Person here = browser.at(origin);
        String code = CODE + ++edits + "\nleft(5)";
        String run = Json.write(Map.of("code", code, "lesson", LESSON));
        var draft = here.json("PUT", "/api/drafts", Json.write(new Edit(LESSON, code, "page", edits, 0)));
        if (draft.statusCode() == 200) {
            lastSavedEdit = edits;
        }
        var attempt = here.json("POST", "/api/runs", run);
        if (attempt.statusCode() == 200) {
            attempts.add(code);
        }
        var share = here.json("POST", "/api/shares", run);
        if (share.statusCode() == 201) {
            sharesById.put(Api.json(share).get("id").asText(), code);
        }
        return Stream.of(draft, attempt, share)
                .filter(reply -> reply.statusCode() >= 300)
                .toList();
    }

    public int shares() {
        return sharesById.size();
    }

    /** Attempts and shares, which unlike drafts never replace one another. */
    public int acknowledged() {
        return attempts.size() + sharesById.size();
    }

    public void assertNothingIsLost(String origin, Database database) {
        Person here = browser.at(origin);
        String draft = Api.json(here.get("/api/drafts?name=" + LESSON))
                .at("/draft/code")
                .asText();
        assertThat(Integer.parseInt(draft.substring(CODE.length(), draft.indexOf('\n'))))
                .isGreaterThanOrEqualTo(lastSavedEdit);
        sharesById.forEach((id, code) -> assertThat(
                        Api.json(here.get("/api/shares/" + id)).path("code").asText())
                .isEqualTo(code));
        assertThat(new Attempts(database, Clock.systemUTC())
                        .page(new WorkKey(learner.id(), LESSON), 0, Integer.MAX_VALUE))
                .extracting(Attempt::code)
                .containsAll(attempts);
    }
}
