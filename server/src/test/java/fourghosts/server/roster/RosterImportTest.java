package fourghosts.server.roster;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.roster.file.RosterFile;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class RosterImportTest {
    private final TestSchool school = TestSchool.shared();
    private final Person teacher = school.teacher().browser();
    private final SchoolClass schoolClass = school.newClass(school.teacher());
    private final String path = schoolClass.path() + "/roster";

    private List<Learner> learners() {
        return school.wiring().learners().in(schoolClass.id());
    }

    private static byte[] sample(String name) throws IOException {
        return IOUtils.resourceToByteArray("/rosters/" + name);
    }

    @Test
    void aPreviewCreatesNothingAndRepeatsNoOtherColumn() throws IOException {
        assertThat(teacher.upload(path + "/preview", sample("clever.csv")).body())
                .contains("Ada Example", "1 new")
                .doesNotContain("/2014", "p@example.org");
        assertThat(learners()).isEmpty();
    }

    @Test
    void importingAgainUpdatesAndKeepsCards() throws IOException {
        teacher.post(path, "names", "Ada Example\nCy Model");
        Learner ada = learners().get(0);
        teacher.upload(path, sample("canvas.csv"));
        teacher.upload(path, sample("moodle.csv"));
        teacher.upload(path, sample("canvas.csv"));

        assertThat(learners())
                .extracting(Learner::name)
                .containsExactly("Ada Example", "Ben O'Sample", "Cy Model", "Zoé Exemple");
        Learner updated = learners().get(0);
        assertThat(updated.secret()).isEqualTo(ada.secret());
        assertThat(updated.identity().canvas().id()).isEqualTo("101");
        assertThat(updated.identity().email()).isEqualTo("ada@example.org");
    }

    @Test
    void theTeacherCanPickColumnsAndSkipLines() {
        byte[] file = "Name,Known as\nAda Example,Ada\nTom Tutor,Tom".getBytes(StandardCharsets.UTF_8);
        teacher.upload(path, file, "FULL_NAME", "1", "skip", "1");
        assertThat(learners()).extracting(Learner::name).containsExactly("Ada");
    }

    @Test
    void aRefusedListKeepsWhatWasPastedAndOffersItsColumns() {
        var reply = teacher.post(path + "/preview", "names", "Kid,Email\nAda,ada@example.org");
        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains("No column of names", "Ada,ada@example.org", ">Kid</option>");
    }

    @Test
    void aFileMayBeAsLargeAsTheLimitAndNoLarger() {
        byte[] file = ("Ada\n" + " ".repeat(RosterFile.MAX_BYTES - 4)).getBytes(StandardCharsets.UTF_8);
        assertThat(teacher.upload(path + "/preview", file).statusCode()).isEqualTo(200);
        assertThat(teacher.upload(path, new byte[RosterFile.MAX_BYTES + 1]).body())
                .contains("2 MB");
    }

    @Test
    void anImportThatWouldOverfillTheClassChangesNothing() {
        teacher.post(path, "names", "Ben");
        assertThat(teacher.post(path, "names", "Ada\n".repeat(2000)).body()).contains("limit of 2,000");
        assertThat(learners()).hasSize(1);
    }
}
