package fourghosts.server.work;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.FAILS;
import static fourghosts.server.testing.school.TestClass.HALL;
import static fourghosts.server.testing.school.TestClass.ONE_STAR;
import static fourghosts.server.testing.school.TestClass.TWO_STARS;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class KeepingWorkTest {
    private final TestClass room = new TestClass();
    private final Pupil ada = room.ada;

    @Test
    void mergingKeepsEverythingOfBoth() {
        Pupil twin = room.enrol("ada");
        String path = room.assign(
                "lesson", CORNER, "dueDate", room.day(0), "for", "some", "learner", twin.id(), "hints", "on");
        room.teacher.post(path + "/extensions", "learner", twin.id(), "dueDate", room.day(1));
        ada.run(CORNER, ONE_STAR);
        ada.save(CORNER, "older", "first", 1, 0);
        room.moveTo(1, "09:00");
        twin.run(CORNER, TWO_STARS);
        twin.run(HALL, FAILS);
        twin.save(CORNER, "newer", "second", 1, 0);
        twin.post("/api/lessons/" + CORNER + "/hints/2", Map.of());
        String share = twin.share(FAILS);
        room.teacher.post(twin.review(CORNER) + "/comments", "words", "Nearly there");

        room.teacher.post(ada.learner().path() + "/merge", "duplicate", twin.id());

        assertThat(room.marks(ada)).isEqualTo("85,85");
        assertThat(room.square(ada, CORNER).toString()).contains("\"runs\":2", "\"hints\":2");
        assertThat(room.square(ada, HALL).path("runs").asInt()).isOne();
        assertThat(ada.history(CORNER)).containsExactly("newer", "older");
        assertThat(ada.get("/api/work/" + CORNER).findValuesAsText("words")).containsExactly("Nearly there");
        assertThat(ada.page("/work")).contains(share);

        ada.save(CORNER, "newest", "first", 2, 1);
        assertThat(ada.history(CORNER)).containsExactly("newest", "newer", "older");
    }

    @Test
    void aMovedLearnersWorkCountsInTheirNewClass() {
        var next = new TestClass();
        Pupil moved = room.signIn(ada.learner());
        room.assign("lesson", CORNER);
        next.assign("lesson", CORNER, "hints", "on");
        moved.run(CORNER, TWO_STARS);
        moved.save(CORNER, FAILS, "page", 1, 0);

        room.teacher.post(ada.learner().path() + "/move", "to", next.schoolClass.id());

        assertThat(next.marks(moved)).isEqualTo("85,85");
        assertThat(room.grid().path("cells")).isEmpty();
        assertThat(moved.history(CORNER)).containsExactly(FAILS);
        assertThat(moved.post("/api/lessons/" + CORNER + "/hints/1", Map.of()).statusCode())
                .isEqualTo(200);
    }

    @Test
    void aRemovedLearnerComesBackWithTheirMarks() {
        room.assign("lesson", CORNER);
        ada.run(CORNER, TWO_STARS);

        room.teacher.post(ada.learner().path() + "/remove");
        assertThat(room.marks(ada)).isNull();
        room.teacher.post(ada.learner().path() + "/restore");
        assertThat(room.marks(ada)).isEqualTo("85,85");
    }

    @Test
    void whatOneServerIsToldAnotherKnowsAtOnce() {
        try (TestServer second = TestClass.anotherServer()) {
            var there = new Pupil(ada.learner(), new Person(second.url("")));
            there.browser().signIn(ada.learner().username(), ada.learner().secret());
            assertThat(there.run(CORNER, ONE_STAR).has("solution")).isTrue();
            assertThat(room.square(ada, CORNER).path("stars").asInt()).isOne();

            room.assign("lesson", CORNER);
            assertThat(there.run(CORNER, TWO_STARS).has("solution")).isFalse();
            assertThat(room.marks(ada)).isEqualTo("85,85");

            ada.save(CORNER, "here", "first", 1, 0);
            assertThat(there.save(CORNER, "there", "second", 1, 0).path("rival").asText())
                    .isEqualTo("here");

            room.teacher.json("PUT", "/api" + room.path("/pause"), "{\"paused\": true}");
            assertThat(there.post("/api/runs", Map.of("code", FAILS)).statusCode())
                    .isEqualTo(409);
        }
    }
}
