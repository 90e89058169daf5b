package fourghosts.server.assignment;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.HALL;
import static fourghosts.server.testing.school.TestClass.THREE_STARS;
import static fourghosts.server.testing.school.TestClass.TWO_STARS;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.Api;
import fourghosts.server.testing.school.TestClass;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("storage")
class AssigningTest {
    private final TestClass room = new TestClass(ZoneId.of("Asia/Kathmandu"));

    private List<Assignment> assignments() {
        return room.server().classroom().assignments().in(room.schoolClass.id());
    }

    @Test
    void anAssignmentIsNamedAfterItsLessonsAndReachesThoseWhoJoinLater() {
        room.assign("lesson", HALL, "lesson", CORNER);

        assertThat(assignments().get(0).lessonIds()).containsExactly(CORNER, HALL);
        assertThat(room.enrol("Cy").page("/work")).contains("Round the corner and 1 more", "0 of 2 done");
    }

    @Test
    void aWholeChapterGivesItsName() {
        room.assign(Api.json(room.teacher.get("/api/lessons")).findValuesAsText("id").stream()
                .flatMap(id -> Stream.of("lesson", id))
                .toArray(String[]::new));

        assertThat(assignments().get(0).title()).isEqualTo("Samples");
    }

    @Test
    void anAssignmentForSomeIsHiddenFromTheRestAndGivesThemNoMark() {
        room.assign("lesson", CORNER, "title", "Catching up", "for", "some", "learner", room.ada.id());
        room.ben.run(CORNER, THREE_STARS);

        assertThat(room.ada.page("/work")).contains("Catching up");
        assertThat(room.ben.page("/work")).doesNotContain("Catching up").contains("Other lessons");
        assertThat(room.marks(room.ben)).isEqualTo(",");
    }

    @Test
    void itOpensAndFallsDueByTheClassesOwnClock() {
        // Kathmandu is 5:45 ahead of UTC.
        String path = room.assign(
                "lesson",
                CORNER,
                "title",
                "Tuesday",
                "opensDate",
                room.day(1),
                "opensTime",
                "08:00",
                "dueDate",
                room.day(1));

        room.moveTo(1, "02:14:59");
        assertThat(room.ada.page("/work")).doesNotContain("Tuesday");
        room.moveTo(1, "02:15");
        assertThat(room.ada.page("/work")).contains("Tuesday", ", 23:59");
        room.moveTo(1, "18:14:59");
        room.ada.run(CORNER, THREE_STARS);
        room.moveTo(1, "18:15");
        room.ben.run(CORNER, THREE_STARS);

        assertThat(room.marks(room.ada)).isEqualTo("100,100");
        assertThat(room.marks(room.ben)).isEqualTo(",100");
        assertThat(room.teacher.get(path + "/edit").body()).contains("value=\"08:00\"", "value=\"23:59\"");
    }

    @Test
    void aDeadlineFollowsSummerTime() {
        var london = new TestClass(ZoneId.of("Europe/London"));
        london.assign(
                "lesson",
                CORNER,
                "opensDate",
                "2040-03-24",
                "opensTime",
                "09:00",
                "dueDate",
                "2040-03-25",
                "dueTime",
                "09:00");

        Assignment saved = london.server()
                .classroom()
                .assignments()
                .in(london.schoolClass.id())
                .get(0);
        assertThat(saved.opensAt()).isEqualTo("2040-03-24T09:00:00Z");
        assertThat(saved.dueAt()).isEqualTo("2040-03-25T08:00:00Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dueTime | 10:00      | A time needs a day
            dueDate | 31/01/2040 | Write the day like
            dueDate | 2040-02-30 | Write the day like
            dueDate | 0040-01-31 | Check the year
            dueDate | 2039-12-31 | due before it opens
            for     | some       | Tick at least one learner
            lesson  | gone       | no longer there
            """)
    void aRefusedFormSaysWhyAndKeepsWhatWasTyped(String field, String value, String reason) {
        var reply = room.teacher.post(
                room.path("/assignments/new"),
                "title",
                "My <title>",
                "lesson",
                HALL,
                "opensDate",
                "2040-01-01",
                field,
                value);

        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains(reason, "My &lt;title", "2040-01-01").containsPattern(HALL + "\"\\s+checked");
        assertThat(assignments()).isEmpty();
    }

    @Test
    void editingKeepsExtensionsAndDeletingKeepsWork() {
        String path = room.assign("lesson", CORNER, "dueDate", room.day(1));
        room.teacher.post(path + "/extensions", "learner", room.ada.id(), "dueDate", room.day(3));
        room.ada.run(CORNER, TWO_STARS);

        room.teacher.post(path + "/edit", "lesson", CORNER, "lesson", HALL, "dueDate", room.day(2));
        assertThat(assignments().get(0).lessonIds()).containsExactly(CORNER, HALL);
        assertThat(assignments().get(0).extensions()).containsOnlyKeys(room.ada.id());

        room.teacher.post(path + "/delete");
        assertThat(room.teacher.get(path).statusCode()).isEqualTo(404);
        room.assign("lesson", CORNER);
        assertThat(room.marks(room.ada)).isEqualTo("85,85");
    }

    @Test
    void anotherClassesAssignmentIsNotFoundUnderOnesOwn() {
        String theirs = room.assign("lesson", CORNER);
        String own = room.school.newClass(room.school.teacher()).path();

        assertThat(room.teacher
                        .post(theirs.replace(room.schoolClass.path(), own) + "/delete")
                        .statusCode())
                .isEqualTo(404);
        assertThat(assignments()).hasSize(1);
    }

    @Test
    void thoseWhoHaveLeftTheClassAreNotCounted() {
        String path = room.assign("lesson", CORNER, "for", "some", "learner", room.ada.id(), "learner", room.ben.id());
        room.teacher.post(room.ben.learner().path() + "/remove");
        assertThat(room.teacher.get(path).body()).contains("1 learner<");

        room.teacher.post(path + "/edit", "lesson", CORNER, "for", "some", "learner", room.ada.id());
        room.teacher.post(room.ben.learner().path() + "/restore");
        assertThat(room.teacher.get(path).body()).contains("2 learners<");
    }
}
