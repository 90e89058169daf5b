package fourghosts.server.worksheet;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.classes.SchoolClass;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorksheetPageTest {
    private static final Pattern SHEET_CODE = Pattern.compile("sheet-code\">(\\d+)");

    private final TestSchool school = TestSchool.shared();
    private final SchoolClass schoolClass = school.newClass(school.teacher());
    private final Person teacher = school.teacher().browser();
    private final String sheets = "/worksheets?class=" + schoolClass.id();

    private List<String> codes(String path) {
        return SHEET_CODE
                .matcher(teacher.get(path).body())
                .results()
                .map(code -> code.group(1))
                .distinct()
                .toList();
    }

    @Test
    void theKeyMatchesSheetsPrintedBeforeANewcomerJoined() {
        school.newLearner(schoolClass, "Ben");
        school.newLearner(schoolClass, "Cy");
        List<String> printed = codes(sheets);
        school.newLearner(schoolClass, "Ada");

        assertThat(printed).hasSize(2);
        assertThat(codes(sheets + "&show=key")).hasSize(3).containsAll(printed);
        assertThat(codes(sheets + "&set=2")).doesNotContainAnyElementsOf(printed);
    }

    @Test
    void namesAreOnlyForTheClassesTeacher() {
        school.newLearner(schoolClass, "Ada Example");
        assertThat(school.otherTeacher().browser().get(sheets).statusCode()).isEqualTo(403);
    }

    @ParameterizedTest
    @CsvSource({"copies=401, from 1 to 400", "set=x, from 1 to 9999", "source=maze:nowhere, not among yours"})
    void aBadChoiceIsExplained(String query, String reason) {
        assertThat(teacher.get("/worksheets?" + query).body()).contains(reason);
    }
}
