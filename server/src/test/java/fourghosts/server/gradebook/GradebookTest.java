package fourghosts.server.gradebook;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.HALL;
import static fourghosts.server.testing.school.TestClass.ONE_STAR;
import static fourghosts.server.testing.school.TestClass.THREE_STARS;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.school.TestClass;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class GradebookTest {
    private final TestClass room = new TestClass();

    private List<String> export(String query) {
        return room.teacher
                .get(room.path("/gradebook/export?" + query))
                .body()
                .lines()
                .toList();
    }

    private void importRoster(String csv) {
        room.teacher.upload(room.path("/roster"), csv.getBytes(StandardCharsets.UTF_8));
    }

    /** Ada earns 70 on time and 100 late, and Ben does nothing. */
    private void work() {
        room.assign("lesson", CORNER, "title", "Corners (1)", "dueDate", room.day(0));
        room.ada.run(CORNER, ONE_STAR);
        room.moveTo(1, "09:00");
        room.ada.run(CORNER, THREE_STARS);
    }

    @Test
    void theSpreadsheetHasAByteOrderMarkAndBothMarksOfEveryone() {
        work();

        assertThat(export("format=spreadsheet"))
                .containsExactly(
                        "\uFEFFName,Username,School id,Email,Corners (1),Corners (1) (with late work)",
                        "Ada Example," + room.ada.learner().username() + ",,,70,100",
                        "Ben Sample," + room.ben.learner().username() + ",,,,");
    }

    @Test
    void canvasGetsItsOwnIdentityCellsBackAndNoneOfOurs() {
        importRoster("Student,ID,SIS User ID,SIS Login ID,Section\n\"Example, Ada\",101,007,ada.e,7B\n");
        work();

        assertThat(export("format=canvas"))
                .containsExactly(
                        "Student,ID,SIS User ID,SIS Login ID,Section,Corners [1]",
                        "Points Possible,,,,,100",
                        "\"Example, Ada\",101,007,ada.e,7B,70",
                        "Ben Sample,,,,,");
        assertThat(export("format=canvas&late=on").get(2)).endsWith(",100");
    }

    @Test
    void moodleGetsOnlyThoseWithAnEmailAndThePageNamesTheRest() {
        room.enrol("Cy Model");
        importRoster("First name,Last name,Email address\nAda,Example,ada@example.org\nBen,Sample,ben@example.org\n");
        work();

        assertThat(export("format=moodle&late=on"))
                .containsExactly("Email address,Corners (1)", "ada@example.org,100", "ben@example.org,");
        assertThat(room.teacher.get(room.path("/gradebook")).body()).contains("<strong>Cy Model</strong>");
    }

    @Test
    void noCellIsAFormulaAndNoTwoColumnsShareAName() {
        Stream.of("=1+1", "+1", "-1", "@SUM(1)", "Zoé;=1").forEach(room::enrol);
        room.assign("lesson", CORNER, "title", "=A1");
        room.assign("lesson", HALL, "title", "=A1");

        for (String format : List.of("spreadsheet", "canvas")) {
            String csv = String.join("\n", export("format=" + format));
            assertThat(csv)
                    .contains("'=1+1", "'+1", "'-1", "'@SUM(1)", "Zoé;'=1", "'=A1 #2")
                    .doesNotContainPattern("(?m)(^|[,;])\"?[=+@-]");
        }
        assertThat(export("format=moodle")).containsExactly("Email address,'=A1,'=A1 #2");
    }

    @Test
    void anUnknownFormatIsRefused() {
        assertThat(room.teacher.get(room.path("/gradebook/export?format=pdf")).statusCode())
                .isEqualTo(400);
    }
}
