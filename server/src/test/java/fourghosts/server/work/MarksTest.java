package fourghosts.server.work;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.FAILS;
import static fourghosts.server.testing.school.TestClass.HALL;
import static fourghosts.server.testing.school.TestClass.ONE_STAR;
import static fourghosts.server.testing.school.TestClass.QUIZ;
import static fourghosts.server.testing.school.TestClass.THREE_STARS;
import static fourghosts.server.testing.school.TestClass.TWO_STARS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.course.SampleLessons;
import fourghosts.server.testing.RunReply;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class MarksTest {
    private final TestClass room = new TestClass();
    private final Pupil ada = room.ada;

    private HttpResponse<String> answer(int round, String code) {
        return ada.post("/api/runs", Map.of("lesson", QUIZ, "question", round, "code", code, "practice", true));
    }

    private static String rightAnswers(int round) {
        return SampleLessons.get("predict").quiz().round(round).solution();
    }

    @Test
    void theBestRunCountsAndNoAttemptIsBlank() {
        room.assign("lesson", CORNER);

        List<String> marks = Stream.of(FAILS, ONE_STAR, TWO_STARS, "oops(", THREE_STARS, ONE_STAR)
                .map(code -> {
                    ada.run(CORNER, code);
                    return room.marks(ada);
                })
                .toList();

        assertThat(marks).containsExactly("0,0", "70,70", "85,85", "85,85", "100,100", "100,100");
        assertThat(room.marks(room.ben)).isEqualTo(",");
        assertThat(ada.get("/api/work/" + CORNER + "/best").at("/best/code").asText())
                .isEqualTo(THREE_STARS);
    }

    @Test
    void anAssignmentsMarkIsTheAverageWithLateWorkKeptApart() {
        room.assign("lesson", CORNER, "lesson", HALL, "dueDate", room.day(0));
        ada.run(CORNER, ONE_STAR);
        assertThat(room.marks(ada)).isEqualTo("35,35");

        room.moveTo(1, "00:00");
        assertThat(ada.page("/work")).contains("Late, but still open");
        ada.run(HALL, "while (can_go('right')) right()");
        assertThat(room.marks(ada)).isEqualTo("35,85");
        ada.run(CORNER, THREE_STARS);
        assertThat(room.marks(ada)).isEqualTo("35,100");
        assertThat(room.teacher.get(ada.review(CORNER)).body()).contains("70 on time, 100 late");
    }

    @Test
    void anExtensionMakesOneLearnersWorkOnTimeEvenAfterwards() {
        String path = room.assign("lesson", CORNER, "dueDate", room.day(0));
        room.moveTo(1, "12:00");
        ada.run(CORNER, THREE_STARS);
        room.ben.run(CORNER, THREE_STARS);

        assertThat(room.teacher
                        .post(path + "/extensions", "learner", ada.id(), "dueDate", room.day(0))
                        .body())
                .contains("after the class");
        room.teacher.post(path + "/extensions", "learner", ada.id(), "dueDate", room.day(1));
        assertThat(room.marks(ada)).isEqualTo("100,100");
        assertThat(room.marks(room.ben)).isEqualTo(",100");

        room.teacher.post(path + "/extensions/" + ada.id() + "/remove");
        assertThat(room.marks(ada)).isEqualTo(",100");
    }

    @Test
    void aTeachersMarkReplacesWhatWasEarnedUntilItIsCleared() {
        room.assign("lesson", CORNER);
        room.teacher.post(ada.review(CORNER) + "/mark", "mark", " 40 ");
        ada.run(CORNER, THREE_STARS);
        assertThat(room.marks(ada)).isEqualTo("40,40");

        for (String wrong : List.of("101", "-1", "7.5", "ten")) {
            assertThat(room.teacher
                            .post(ada.review(CORNER) + "/mark", "mark", wrong)
                            .body())
                    .contains("from 0 to 100", "value=\"" + wrong + "\"");
        }
        room.teacher.post(ada.review(CORNER) + "/mark", "mark", "");
        assertThat(room.marks(ada)).isEqualTo("100,100");
    }

    @Test
    void neitherTheLivePathNorTheCopyOfAShareIsAnAttempt() {
        RunReply.of(ada.post("/api/runs", Map.of("lesson", CORNER, "code", THREE_STARS, "preview", true)));
        var copy = RunReply.of(ada.post("/api/runs", Map.of("lesson", CORNER, "code", THREE_STARS, "practice", true)));
        ada.post("/api/shares", Map.of("lesson", CORNER, "code", THREE_STARS));

        assertThat(copy.end().path("passed").asBoolean()).isTrue();
        assertThat(room.grid().path("cells")).isEmpty();
    }

    @Test
    void aFailedRoundOfQuestionsCannotBeSentAgainForMarks() {
        room.assign("lesson", QUIZ, "sharing", "on");
        RunReply.of(answer(7, "answer([-1])"));

        assertThat(answer(7, rightAnswers(7)).statusCode()).isEqualTo(410);
        assertThat(room.marks(ada)).isEqualTo("0,0");
        assertThat(room.square(ada, QUIZ).path("runs").asInt()).isOne();
        assertThat(ada.post("/api/shares", Map.of("lesson", QUIZ, "question", 8, "code", "answer([-1])"))
                        .statusCode())
                .isEqualTo(403);

        RunReply.of(answer(8, rightAnswers(8)));
        assertThat(room.marks(ada)).isEqualTo("100,100");
    }

    @Test
    void aClassRunningAtOnceFromOneAddressIsAllServedAndCounted() throws Exception {
        List<Callable<JsonNode>> runs = IntStream.range(0, 35)
                .mapToObj(number -> room.enrol("Sam " + number))
                .flatMap(sam ->
                        Stream.of(ONE_STAR, TWO_STARS).<Callable<JsonNode>>map(code -> () -> sam.run(CORNER, code)))
                .toList();

        ExecutorService laptops = Executors.newFixedThreadPool(35);
        for (Future<JsonNode> run : laptops.invokeAll(runs)) {
            assertThat(run.get().path("passed").asBoolean()).isTrue();
        }
        laptops.shutdown();

        assertThat(room.grid().findValuesAsText("runs")).hasSize(35).containsOnly("2");
        assertThat(room.grid().findValuesAsText("stars")).containsOnly("2");
    }
}
