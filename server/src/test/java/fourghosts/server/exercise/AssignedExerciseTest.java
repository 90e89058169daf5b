package fourghosts.server.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.http.Json;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import fourghosts.server.testing.school.TestExercise;
import fourghosts.server.testing.school.TestSchool;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class AssignedExerciseTest {
    private static final String TO_THE_OLD_FLAG = "right(4)";
    private static final String TO_THE_NEW_FLAG = "right(6)";

    private final TestClass room = new TestClass();
    private final TestExercise exercise = TestExercise.start(room.teacher)
            .set("settings", "{title: Along the wall, goal: [{end: [5, 1]}]}")
            .solve();
    private final String id = exercise.id();

    private List<Integer> statusesFor(Person person) {
        return Stream.of(
                        person.get("/lessons/" + id),
                        person.get("/api/lessons/" + id),
                        person.json("POST", "/api/runs", Json.write(Map.of("lesson", id, "code", ""))))
                .map(HttpResponse::statusCode)
                .toList();
    }

    private boolean passes(Pupil pupil, String code) {
        return pupil.run(id, code).path("passed").asBoolean();
    }

    private List<Integer> stars() {
        return Stream.of(room.ada, room.ben)
                .map(pupil -> room.square(pupil, id).path("stars").asInt())
                .toList();
    }

    @Test
    void onlyTheClassThatIsSetItCanSeeIt() {
        assertThat(statusesFor(room.ada.browser())).containsOnly(404);
        room.assign("lesson", id, "sharing", "on");
        TestSchool school = room.school;
        Person outsider = school.signedIn(school.newLearner(school.newClass(school.teacher()), "Cy Other"));

        assertThat(statusesFor(room.ada.browser())).containsOnly(200);
        assertThat(List.of(outsider, school.visitor(), school.newTeacher().browser()))
                .allSatisfy(person -> assertThat(statusesFor(person)).containsOnly(404));
        assertThat(school.visitor().get("/api/lessons").body()).doesNotContain(id);
        assertThat(List.of(room.ada.browser(), room.teacher)).allSatisfy(person -> assertThat(
                        person.json("POST", "/api/shares", Json.write(Map.of("lesson", id, "code", "")))
                                .statusCode())
                .isEqualTo(403));
    }

    @Test
    void itStaysShutUntilItsAssignmentOpens() {
        room.assign("lesson", id, "opensDate", room.day(1));
        assertThat(statusesFor(room.ada.browser())).containsOnly(404);

        room.moveTo(1, "09:00");
        assertThat(statusesFor(room.ada.browser())).containsOnly(200);
    }

    @Test
    void anEditReachesLearnersWhenAskedAndChangesMarksOnlyOnARemark() {
        room.assign("lesson", id);
        room.ada.save(id, "my draft", "page", 1, 0);
        assertThat(passes(room.ada, TO_THE_OLD_FLAG)).isTrue();

        exercise.set("settings", "goal: [{end: [7, 1]}]").solve();
        assertThat(passes(room.ben, TO_THE_NEW_FLAG)).isFalse();

        assertThat(Api.json(exercise.ask("release")).path("outdated").asInt()).isEqualTo(2);
        assertThat(room.ada.get("/api/lessons/" + id).path("goal").toString()).contains("(7, 1)");
        assertThat(stars()).containsExactly(3, 0);
        assertThat(room.ada.history(id)).contains("my draft");

        assertThat(Api.json(exercise.ask("remarks")).path("outdated").asInt()).isZero();
        assertThat(stars()).containsExactly(0, 3);
        assertThat(exercise.review().path("outdated").asInt()).isZero();
        assertThat(room.ada.history(id)).contains("my draft");
    }

    @Test
    void anUnsoundEditCannotReachLearners() {
        room.assign("lesson", id);
        exercise.set("settings", "goal: [free]");

        assertThat(Api.json(exercise.ask("release")).path("released").asBoolean())
                .isFalse();
        assertThat(passes(room.ada, "")).isFalse();
        assertThat(passes(room.ada, TO_THE_OLD_FLAG)).isTrue();
    }

    @Test
    void anotherServerGivesLearnersTheNewVersionAtOnce() {
        room.assign("lesson", id);
        try (TestServer other = TestClass.anotherServer()) {
            var ada = new Pupil(room.ada.learner(), new Person(other.url("")));
            ada.browser().signIn(ada.learner().username(), ada.learner().secret());
            assertThat(ada.get("/api/lessons/" + id).path("title").asText()).isEqualTo("Along the wall");

            exercise.set("settings", "title: Renamed").ask("release");

            assertThat(ada.get("/api/lessons/" + id).path("title").asText()).isEqualTo("Renamed");
        }
    }

    @Test
    void deletingItLeavesTheClassItsWorkAndMarks() {
        room.assign("lesson", id);
        passes(room.ada, TO_THE_OLD_FLAG);

        room.teacher.post(exercise.path() + "/delete");

        assertThat(room.teacher.get("/exercises").body()).doesNotContain(id);
        assertThat(passes(room.ben, TO_THE_OLD_FLAG)).isTrue();
        assertThat(stars()).containsExactly(3, 3);
    }

    @Test
    void aColleaguesCopyIsTheirsAlone() {
        TestSchool.Staff colleague = room.school.newTeacher();
        room.teacher.post(
                exercise.path() + "/copies", "teacher", colleague.teacher().id());
        String list = colleague.browser().get("/exercises").body();
        var copy =
                new TestExercise(colleague.browser(), StringUtils.substringBetween(list, "href=\"/exercises/", "\""));
        assertThat(list).contains("Ready");
        assertThat(copy.design()).isEqualTo(exercise.design());

        copy.set("settings", "title: Mine now");

        assertThat(exercise.design().at("/settings/title").asText()).isEqualTo("Along the wall");
        assertThat(room.teacher.get(copy.path()).statusCode()).isEqualTo(403);
    }
}
