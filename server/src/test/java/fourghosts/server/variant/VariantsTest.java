package fourghosts.server.variant;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.lessons.Course;
import fourghosts.server.storage.Backups;
import fourghosts.server.storage.Database;
import fourghosts.server.storage.Location;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.RunReply;
import fourghosts.server.testing.TestDatabases;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import fourghosts.server.testing.school.TestExercise;
import fourghosts.server.testing.school.TestSchool;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("storage")
class VariantsTest {
    private final TestClass room = new TestClass();
    private final TestExercise exercise =
            TestExercise.start(room.teacher, "from", "classic").solve();
    private final String id = exercise.id();

    private String assign() {
        return room.assign("lesson", id, "variants", "on");
    }

    private Map<String, String> solutions() {
        return exercise.variantsIn(room.schoolClass).stream()
                .collect(toMap(card -> card.path("learnerId").asText(), card -> card.path("solution")
                        .asText()));
    }

    private JsonNode firstFrame(Pupil pupil) {
        return RunReply.of(pupil.post("/api/runs", Map.of("lesson", id, "code", "")))
                .frames()
                .get(0);
    }

    private void assertOnlyTheirOwnAnswersPass(Pupil... pupils) {
        Map<String, String> solutions = solutions();
        for (Pupil pupil : pupils) {
            solutions.forEach((owner, code) -> assertThat(
                            pupil.run(id, code).path("stars").asInt())
                    .as(code)
                    .isEqualTo(owner.equals(pupil.id()) ? 3 : 0));
        }
    }

    private static int rowsAbout(Database database, String table, String column, String value) {
        return database.read(
                handle -> handle.select("SELECT COUNT(*) FROM " + table + " WHERE " + column + " = ?", value)
                        .mapTo(Integer.class)
                        .one());
    }

    @Test
    void aLearnerWhoJoinsLaterGetsAWorldOfTheirOwnAndNobodyElsesChanges() {
        assertThat(assign()).isEqualTo(room.path("/variants/" + id));
        Map<String, String> before = solutions();

        Pupil late = room.enrol("Abe Late");
        JsonNode start = firstFrame(late);

        assertThat(solutions()).hasSize(3).containsAllEntriesOf(before);
        assertThat(exercise.variantsIn(room.schoolClass).get(0).path("start").path("pac"))
                .isEqualTo(start.path("pac"));
        assertOnlyTheirOwnAnswersPass(room.ada, room.ben, late);
    }

    @Test
    void withoutTheSwitchEveryoneGetsTheSameWorld() {
        room.assign("lesson", id);

        assertThat(firstFrame(room.ada)).isEqualTo(firstFrame(room.ben));
    }

    @Test
    void theSwitchDoesNothingWhereTheTextWouldBecomeUntrue() {
        exercise.set("settings", "hints: [Go left.]");
        assertThat(exercise.review().at("/lesson/variantObjection").asText()).startsWith("Hint 1 says “left”");

        assertThat(assign()).contains("/assignments/");
        assertThat(firstFrame(room.ada)).isEqualTo(firstFrame(room.ben));
    }

    @Test
    void newWordsOrStarsLeaveEachLearnerTheirWorldAndARemarkIsJudgedInIt() {
        assign();
        room.ada.run(id, solutions().get(room.ada.id()));
        JsonNode start = firstFrame(room.ada);

        exercise.set("settings", "task: Get to the flag.")
                .solvedBy(
                        "stay(1)\n" + exercise.design().at("/files/solution.js").asText());
        assertThat(Api.json(exercise.ask("release")).path("outdated").asInt()).isEqualTo(2);
        exercise.ask("remarks");

        assertThat(firstFrame(room.ada)).isEqualTo(start);
        assertThat(room.square(room.ada, id).path("stars").asInt()).isEqualTo(3);
    }

    @Test
    void twoServersAskedAtOnceAgreeAndKeepClassmatesApart() {
        IntStream.range(0, 8).forEach(number -> room.school.newLearner(room.schoolClass, "Learner " + number));
        assign();
        try (TestServer other = TestClass.anotherServer()) {
            var teacher = new Person(other.url(""));
            teacher.signIn(room.school.teacher().teacher().username(), TestSchool.PASSWORD);
            var elsewhere = CompletableFuture.supplyAsync(() -> {
                teacher.json("POST", "/api" + room.path("/variants/" + id + "?from=5"), "{}");
                return new TestExercise(teacher, id).variantsIn(room.schoolClass);
            });

            assertThat(exercise.variantsIn(room.schoolClass)).isEqualTo(elsewhere.join());
        }
        assertThat(solutions().values()).hasSize(10).doesNotHaveDuplicates();
        assertOnlyTheirOwnAnswersPass(room.ada);
    }

    @Test
    void theTeacherCanWatchALearnersSolution() {
        assign();
        solutions();

        RunReply run =
                RunReply.of(room.teacher.get("/api" + room.ada.learner().path() + "/variants/" + id + "/frames"));

        assertThat(run.frames().get(0).path("pac"))
                .isEqualTo(firstFrame(room.ada).path("pac"));
        assertThat(run.end().path("passed").asBoolean()).isTrue();
    }

    @Test
    void aVariantIsExportedAndErasedWithItsLearner() {
        assign();
        solutions();
        Database database = room.server().database();
        assertThat(Api.json(room.teacher.get(room.ada.learner().path() + "/export"))
                        .at("/variants/0/variant/moves"))
                .isNotEmpty();

        room.teacher.post(room.ada.learner().path() + "/erase", "confirmation", "erase");
        assertThat(rowsAbout(database, "variants", "lesson_id", id)).isEqualTo(1);

        room.teacher.post(room.path("/erase"), "confirmation", "erase");
        assertThat(rowsAbout(database, "variants", "lesson_id", id)).isZero();
    }

    @Test
    void aRestoredBackupHasTheExerciseAndEveryVariant(@TempDir Path folder) {
        assign();
        List<JsonNode> cards = exercise.variantsIn(room.schoolClass);
        Location target = TestDatabases.fresh();

        Backups.save(TestClass.DATABASE, folder.resolve("backup"), false);
        Backups.restore(folder.resolve("backup"), target, false);

        try (var restored = new TestServer(Database.open(target), Course.builtIn())) {
            assertThat(rowsAbout(restored.database(), "variants", "lesson_id", id))
                    .isEqualTo(2);
            var same = new TestExercise(new Person(restored.url("")), id);
            same.author().signIn(room.school.teacher().teacher().username(), TestSchool.PASSWORD);
            assertThat(same.design()).isEqualTo(exercise.design());
            assertThat(same.variantsIn(room.schoolClass)).isEqualTo(cards);
        }
    }
}
