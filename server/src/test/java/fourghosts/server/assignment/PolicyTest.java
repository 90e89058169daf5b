package fourghosts.server.assignment;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.FAILS;
import static fourghosts.server.testing.school.TestClass.ONE_STAR;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.http.Json;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.RunReply;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("storage")
class PolicyTest {
    private static final String[] ALL_HELP = {
        "lesson", CORNER, "hints", "on", "livePath", "on", "solution", "on", "sharing", "on"
    };
    private static final List<String> EVERYTHING = List.of("hints", "solver", "livePath", "solution", "sharing");

    private final TestClass room = new TestClass();

    /** Asks the server for each kind of help, as a page that ignored the policy would. */
    private static List<String> helpGivenTo(Pupil pupil) {
        String replay = pupil.run(CORNER, FAILS).path("replay").asText();
        Map<String, Boolean> given = Map.of(
                "hints", isGiven(pupil.post("/api/lessons/" + CORNER + "/hints/1", Map.of())),
                "solver", isGiven(pupil.post("/api/hints", Map.of("lesson", CORNER, "replay", replay))),
                "livePath", isGiven(pupil.post("/api/runs", Map.of("lesson", CORNER, "code", FAILS, "preview", true))),
                "solution", pupil.run(CORNER, ONE_STAR).has("solution"),
                "sharing", isGiven(pupil.post("/api/shares", Map.of("lesson", CORNER, "code", FAILS))));
        return EVERYTHING.stream().filter(given::get).toList();
    }

    private static boolean isGiven(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply::body).isIn(200, 201, 403);
        return reply.statusCode() != 403;
    }

    private void pause(boolean paused) {
        room.teacher.json("PUT", "/api" + room.path("/pause"), Json.write(Map.of("paused", paused)));
    }

    @ParameterizedTest
    @CsvSource({"hints, hints solver", "livePath, livePath", "solution, solution", "sharing, sharing"})
    void eachBoxAllowsItsOwnHelpAndNoOther(String box, String help) {
        room.assign("lesson", CORNER, box, "on");

        assertThat(helpGivenTo(room.ada)).containsExactly(help.split(" "));
    }

    @Test
    void theStricterOfTwoAssignmentsCountsButOnlyForItsLearners() {
        room.assign(ALL_HELP);
        room.assign("lesson", CORNER, "for", "some", "learner", room.ada.id());

        assertThat(helpGivenTo(room.ada)).isEmpty();
        assertThat(helpGivenTo(room.ben)).isEqualTo(EVERYTHING);
    }

    @Test
    void builtInLessonsStayPublicAndEarnNothingThatWay() {
        room.assign("lesson", CORNER);

        assertThat(helpGivenTo(new Pupil(room.ada.learner(), room.school.visitor())))
                .isEqualTo(EVERYTHING);
        assertThat(room.marks(room.ada)).isEqualTo(",");
        assertThat(room.teacher.get(room.path("/assignments/new")).body()).contains("Built-in lessons stay public");
    }

    @Test
    void aTeachersPreviewHasTheLearnersTermsAndLeavesNoWork() {
        String path = room.assign("lesson", CORNER, "opensDate", room.day(5));
        String lesson = "/lessons/" + CORNER + "?preview=" + StringUtils.substringAfterLast(path, "/");

        assertThat(room.teacher.get(path + "/preview").body()).contains(lesson);
        assertThat(Api.json(room.teacher.get("/api" + lesson))
                        .at("/policy/hints")
                        .asBoolean())
                .isFalse();
        assertThat(Api.json(room.teacher.get("/api/lessons/" + CORNER))
                        .at("/policy/hints")
                        .asBoolean())
                .isTrue();
        RunReply.of(room.teacher.json("POST", "/api/runs", Json.write(Map.of("lesson", CORNER, "code", FAILS))));
        assertThat(room.grid().path("cells")).isEmpty();
    }

    @Test
    void aPauseStopsRunsButNotDraftsOrOtherClasses() {
        Pupil elsewhere = room.signIn(room.school.newLearner(room.school.newClass(room.school.teacher()), "Cy"));
        pause(true);

        assertThat(room.ada.post("/api/runs", Map.of("code", FAILS)).statusCode())
                .isEqualTo(409);
        assertThat(room.ada.get("/api/work/" + CORNER).path("paused").asBoolean())
                .isTrue();
        assertThat(room.grid().path("paused").asBoolean()).isTrue();
        room.ada.save(CORNER, FAILS, "page", 1, 0);
        assertThat(room.ada.history(CORNER)).containsExactly(FAILS);
        assertThat(elsewhere.run(CORNER, ONE_STAR).path("stars").asInt()).isOne();

        pause(false);
        assertThat(room.ada.run(CORNER, ONE_STAR).path("stars").asInt()).isOne();
    }

    @Test
    void aForgottenPauseEndsAfterAnHour() {
        pause(true);

        room.moveTo(0, "09:59");
        assertThat(room.ada.get("/api/pause").path("paused").asBoolean()).isTrue();
        room.moveTo(0, "10:00");
        assertThat(room.ada.get("/api/pause").path("paused").asBoolean()).isFalse();
    }
}
