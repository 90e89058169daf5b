package fourghosts.server.review;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.FAILS;
import static fourghosts.server.testing.school.TestClass.ONE_STAR;
import static fourghosts.server.testing.school.TestClass.THREE_STARS;
import static fourghosts.server.testing.school.TestClass.TWO_STARS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.RunReply;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class ReviewTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private final TestClass room = new TestClass();
    private final Pupil ada = room.ada;
    private final String review = ada.review(CORNER);

    private String status() {
        return room.square(ada, CORNER).path("status").asText("Not started");
    }

    private List<String> attemptIds() {
        return room.server().database().read(handle -> handle.select(
                        "SELECT id FROM attempts WHERE learner_id = ? ORDER BY created_at", ada.id())
                .mapTo(String.class)
                .list());
    }

    private JsonNode news() {
        return ada.get("/api/work/" + CORNER);
    }

    @Test
    void stuckTakesSeveralFailedRunsAndSomeMinutes() {
        assertThat(status()).isEqualTo("Not started");
        IntStream.range(0, 4).forEach(run -> ada.run(CORNER, FAILS));
        room.ben.run(CORNER, FAILS);
        assertThat(status()).isEqualTo("Working");

        room.pass(Duration.ofMinutes(3));
        ada.run(CORNER, FAILS);
        room.ben.run(CORNER, FAILS);
        assertThat(status()).isEqualTo("Stuck");
        assertThat(room.square(room.ben, CORNER).path("status").asText()).isEqualTo("Working");
        assertThat(ada.page("/work")).doesNotContain("Stuck");

        ada.run(CORNER, ONE_STAR);
        ada.run(CORNER, FAILS);
        assertThat(status()).isEqualTo("Passed");
    }

    @Test
    void eachWrittenHintCountsOnceAndSoDoesEachOfTheSolvers() {
        Stream.of(1, 2, 1).forEach(number -> ada.post("/api/lessons/" + CORNER + "/hints/" + number, Map.of()));
        ada.post(
                "/api/hints",
                Map.of(
                        "lesson",
                        CORNER,
                        "replay",
                        ada.run(CORNER, FAILS).path("replay").asText()));

        assertThat(room.square(ada, CORNER).path("hints").asInt()).isEqualTo(3);
    }

    @Test
    void theGridIsToldOnlyWhatHasChanged() {
        ada.run(CORNER, FAILS);
        room.pass(Duration.ofMinutes(1));
        String next = "/api" + room.path("/progress?since=")
                + room.grid().path("since").asLong();
        room.ben.run(CORNER, ONE_STAR);

        assertThat(Api.json(room.teacher.get(next)).findValuesAsText("learner")).containsExactly(room.ben.id());
        assertThat(room.teacher.get(next + "x").statusCode()).isEqualTo(400);
    }

    @Test
    void everyAttemptOpensWithItsCodeAndTheVeryFramesThatTheLearnerSaw() {
        List<String> codes =
                List.of("right(4)\ndown(????)\n", "right(Math.ceil(Math.random() * 4)) oops()", FAILS, FAILS);
        List<RunReply> seen = codes.stream()
                .map(code -> RunReply.of(ada.post("/api/runs", Map.of("lesson", CORNER, "code", code))))
                .toList();

        for (int index = 0; index < codes.size(); index++) {
            String id = attemptIds().get(index);
            var replay = RunReply.of(room.teacher.get("/api" + ada.learner().path() + "/attempts/" + id + "/frames"));
            assertThat(replay.frames()).isEqualTo(seen.get(index).frames());
            assertThat(replay.end().path("error"))
                    .isEqualTo(seen.get(index).end().path("error"));
            assertThat(room.teacher.get(review + "?attempt=" + id).body())
                    .contains(codes.get(index).lines().toList());
        }
        assertThat(StringUtils.countMatches(room.teacher.get(review).body(), "Unchanged"))
                .isEqualTo(2);
    }

    @Test
    void anAttemptOpensOnlyUnderItsOwnLearner() {
        ada.run(CORNER, FAILS);
        String id = attemptIds().get(0);

        assertThat(room.teacher
                        .get("/api" + room.ben.learner().path() + "/attempts/" + id + "/frames")
                        .statusCode())
                .isEqualTo(404);
        assertThat(room.teacher.get(room.ben.review(CORNER) + "?attempt=" + id).body())
                .doesNotContain(FAILS);
    }

    @Test
    void olderAttemptsAreOnFurtherPages() {
        IntStream.rangeClosed(1, 21).forEach(count -> ada.run(CORNER, "stay(" + count + ")"));
        String first = attemptIds().get(0);

        assertThat(room.teacher.get(review).body())
                .contains("Older", "stay(21)")
                .doesNotContain(first);
        assertThat(room.teacher.get(review + "?skip=20").body()).contains("Newer", first);
    }

    @Test
    void codeThatWasNeverRunIsShownToo() {
        ada.save(CORNER, "right(3", "page", 1, 0);

        assertThat(room.teacher.get(review).body()).contains("Draft, not run", "right(3");
    }

    @Test
    void theNextLearnerIsOneWhoWasGivenTheLesson() {
        Pupil cy = room.enrol("Cy");
        room.assign("lesson", CORNER, "for", "some", "learner", ada.id(), "learner", cy.id());

        assertThat(room.teacher.get(review).body()).contains(cy.review(CORNER)).doesNotContain(room.ben.id());
    }

    @Test
    void aCommentAnswersARaisedHandAndCanBeDeleted() {
        ada.put("/api/work/" + CORNER + "/hand", Map.of("raised", true));
        assertThat(room.square(ada, CORNER).has("handRaisedAt")).isTrue();

        room.teacher.post(review + "/comments", "words", "Count again.\r\nSlowly.");
        assertThat(room.square(ada, CORNER).has("handRaisedAt")).isFalse();
        assertThat(news().at("/comments/0/words").asText()).isEqualTo("Count again.\nSlowly.");
        assertThat(room.ben.get("/api/work/" + CORNER).path("comments")).isEmpty();

        room.teacher.post(review + "/comments/" + news().at("/comments/0/id").asText() + "/delete");
        assertThat(news().path("comments")).isEmpty();
    }

    @Test
    void theTeacherCanLowerAHand() {
        assertThat(Api.json(ada.put("/api/work/" + CORNER + "/hand", Map.of("raised", true)))
                        .path("handRaised")
                        .asBoolean())
                .isTrue();
        room.teacher.post(review + "/lower-hand");

        assertThat(news().path("handRaised").asBoolean()).isFalse();
        assertThat(ada.put("/api/work/no-such-lesson/hand", Map.of("raised", true))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void workThatIsSentBackIsUpNextUntilItPassesAgainAndKeepsItsMark() {
        room.assign("lesson", CORNER);
        ada.run(CORNER, TWO_STARS);
        room.teacher.post(review + "/comments", "words", "Use two commands.", "sendBack", "yes");

        ada.run(CORNER, FAILS);
        assertThat(status()).isEqualTo("Sent back");
        assertThat(ada.page("/work")).contains("asks you to look again");
        assertThat(room.marks(ada)).isEqualTo("85,85");

        ada.run(CORNER, THREE_STARS);
        assertThat(status()).isEqualTo("Passed");
    }

    @Test
    void aCommentThatIsTooLongIsRefusedAndKept() {
        String words = "é".repeat(2001);
        var reply = room.teacher.post(review + "/comments", "words", words, "sendBack", "yes");

        assertThat(reply.body()).contains("at most 2000", words);
        assertThat(news().path("sentBack").asBoolean()).isFalse();
    }

    @Test
    void namesTitlesCodeAndCommentsStayTextOnEveryPage() {
        Pupil odd = room.enrol(MARKUP);
        String path = room.assign(
                "lesson", CORNER, "title", MARKUP, "dueDate", room.day(1), "for", "some", "learner", odd.id());
        odd.run(CORNER, "\">" + MARKUP);
        room.teacher.post(odd.review(CORNER) + "/comments", "words", "</textarea>" + MARKUP);
        String learner = odd.learner().path();

        assertThat(Stream.concat(
                        Stream.of(
                                        path,
                                        path + "/edit",
                                        path + "/preview",
                                        room.path("/assignments"),
                                        room.path("/progress"),
                                        room.path("/gradebook"),
                                        learner + "/work",
                                        learner + "/data",
                                        odd.review(CORNER))
                                .map(page -> room.teacher.get(page).body()),
                        Stream.of(odd.page("/work"), odd.page("/lessons/" + CORNER))))
                .allSatisfy(html -> assertThat(html).contains("&lt;img src=x").doesNotContain("<img src=x"));
    }
}
