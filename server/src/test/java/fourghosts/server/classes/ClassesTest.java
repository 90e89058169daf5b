package fourghosts.server.classes;

import static fourghosts.server.testing.school.Person.location;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import fourghosts.server.testing.school.TestSchool.Staff;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class ClassesTest {
    private final TestSchool school = TestSchool.shared();
    private final Learners learners = school.wiring().learners();
    private final Person teacher = school.teacher().browser();
    private final SchoolClass schoolClass = school.newClass(school.teacher());
    private final Learner ada = school.newLearner(schoolClass, "Ada <i>Example");

    private Learner now(Learner learner) {
        return learners.find(learner.id()).orElseThrow();
    }

    @Test
    void aNewClassTakesTheBrowsersTimeZone() {
        String path = location(teacher.post("/classes", "name", " 7B  Maths ", "timeZone", "Asia/Calcutta"));
        SchoolClass created = school.wiring()
                .classes()
                .find(path.substring("/classes/".length()))
                .orElseThrow();
        assertThat(created.name()).isEqualTo("7B Maths");
        assertThat(created.timeZone()).isEqualTo(ZoneId.of("Asia/Calcutta"));
    }

    @Test
    void caseAndSpacesNeverBlockACard() {
        String shouted = " " + ada.secret().replace(" ", "").toUpperCase(Locale.ROOT) + " ";
        assertThat(location(school.visitor().signIn(" ADA " + ada.username().substring(3), shouted)))
                .isEqualTo("/work");
        assertThat(ada.secret()).doesNotContainPattern("[ilo015]");
    }

    @Test
    void cardsShowNamesAsTextAndWarnOfAnAddressThatLearnersCannotReach() {
        assertThat(teacher.get(schoolClass.path() + "/cards").body())
                .contains(ada.username(), ada.secret(), "Ada &lt;i&gt;Example", "--host 0.0.0.0", "Print anyway")
                .doesNotContain("<i>");
    }

    @Test
    void aNewSecretEndsTheOldOneAndItsSessions() {
        Person browser = school.signedIn(ada);
        teacher.post(ada.path() + "/secret");
        assertThat(browser.isSignedIn()).isFalse();
        assertThat(browser.signIn(ada.username(), ada.secret()).statusCode()).isEqualTo(422);
        assertThat(browser.signIn(ada.username(), now(ada).secret()).statusCode())
                .isEqualTo(303);
    }

    @Test
    void removingCanBeUndone() {
        teacher.post(ada.path() + "/remove");
        assertThat(learners.in(schoolClass.id())).isEmpty();
        assertThat(school.visitor().signIn(ada.username(), ada.secret()).body()).contains("closed");
        teacher.post(ada.path() + "/restore");
        assertThat(school.signedIn(ada).isSignedIn()).isTrue();
    }

    @Test
    void anArchivedClassLetsNobodyInUntilItIsRestored() {
        Person browser = school.signedIn(ada);
        teacher.post(schoolClass.path() + "/archive");
        assertThat(browser.isSignedIn()).isFalse();
        assertThat(school.visitor().get(schoolClass.joinCode().path()).statusCode())
                .isEqualTo(422);
        teacher.post(schoolClass.path() + "/restore");
        assertThat(school.signedIn(ada).isSignedIn()).isTrue();
    }

    @Test
    void aLearnerMovesOnlyToAClassOfTheSameTeacher() {
        assertThat(teacher.post(
                                ada.path() + "/move",
                                "to",
                                school.newClass(school.otherTeacher()).id())
                        .statusCode())
                .isEqualTo(422);
        SchoolClass next = school.newClass(school.teacher());
        teacher.post(ada.path() + "/move", "to", next.id());
        assertThat(now(ada).classId()).isEqualTo(next.id());
    }

    @Test
    void aLearnerOfAnotherClassCannotBeReachedThroughOnesOwn() {
        Learner stranger = school.newLearner(school.newClass(school.otherTeacher()), "Ben");
        assertThat(teacher.get(schoolClass.path() + "/learners/" + stranger.id())
                        .statusCode())
                .isEqualTo(404);
        assertThat(teacher.post(ada.path() + "/merge", "duplicate", stranger.id())
                        .statusCode())
                .isEqualTo(422);
    }

    @Test
    void mergingHandsOverWorkAndIdentityBeforeTheDuplicateGoes() {
        var identity = new Identity("S1", "ada@example.org", CanvasIdentity.NONE);
        Learner duplicate = school.newLearner(schoolClass, "Ada");
        learners.enrol(schoolClass.id(), enrolment -> {
            enrolment.update(duplicate, "Ada", "Ada", identity);
            return duplicate;
        });
        List<String> moved = new ArrayList<>();
        learners.onMerge((transaction, duplicateId, keptId) -> moved.add(duplicateId + " to " + keptId));

        teacher.post(ada.path() + "/merge", "duplicate", duplicate.id());

        assertThat(moved).containsExactly(duplicate.id() + " to " + ada.id());
        assertThat(learners.everyone(schoolClass.id()))
                .extracting(Learner::identity)
                .containsExactly(identity);
        assertThat(now(ada).secret()).isEqualTo(ada.secret());
    }

    @Test
    void aCoTeacherSharesTheClassAndTheLastTeacherCannotLeave() {
        Staff colleague = school.otherTeacher();
        String teachers = schoolClass.path() + "/teachers";
        teacher.post(teachers, "teacher", colleague.teacher().id());
        colleague.browser().post(teachers + "/" + school.teacher().teacher().id() + "/remove");

        assertThat(teacher.get(schoolClass.path()).statusCode()).isEqualTo(403);
        assertThat(colleague
                        .browser()
                        .post(teachers + "/" + colleague.teacher().id() + "/remove")
                        .body())
                .contains("needs a teacher");
    }

    @Test
    void aRefusedNameStaysInItsField() {
        String typed = "x".repeat(101);
        assertThat(teacher.post(ada.path() + "/name", "name", typed).body()).contains("at most 100", typed);
    }
}
