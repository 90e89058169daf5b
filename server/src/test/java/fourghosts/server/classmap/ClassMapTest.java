package fourghosts.server.classmap;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestSchool;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class ClassMapTest {
    private static final String LESSON = "ghost-vectors";

    private final TestSchool school = TestSchool.shared();
    private final SchoolClass schoolClass = school.newClass(school.teacher());
    private final Person teacher = school.teacher().browser();
    private final String api = "/api" + schoolClass.path() + "/map/" + LESSON;

    private Pupil runs(String name, String code) {
        Learner learner = school.newLearner(schoolClass, name);
        var pupil = new Pupil(learner, school.signedIn(learner));
        pupil.run(LESSON, code);
        return pupil;
    }

    private List<String> groups() {
        return Api.json(teacher.get(api))
                .path("groups")
                .valueStream()
                .map(group -> group.path("count") + " " + group.path("cause").asText())
                .toList();
    }

    @Test
    void latestRunsAreGroupedByCauseWithTheCommonestMistakeFirst() {
        runs("Ada", "left(5) up(6) wait(12)");
        runs("Ben", "left(5); up(6); wait(20)");
        runs("Cy", "lefft(5)");
        runs("Di", "left(5) up(6) right(4)");
        runs("Ed", "right(????)").run(LESSON, "left(5) up(6) right(10)");
        school.newLearner(schoolClass, "Flo");

        assertThat(groups())
                .containsExactly(
                        "2 caught by Pinky at (9, 11)", "1 misspelt a command", "1 stopped at (13, 11)", "1 passed");
        JsonNode map = Api.json(teacher.get(api));
        assertThat(map.at("/groups/0/layers/0/ends")).hasToString("[[9,11,2]]");
        assertThat(map.at("/groups/0/layers/0/hops")).hasSize(11);
        assertThat(map.at("/groups/0/people/example/code").asText()).isEqualTo("left(5) up(6) wait(12)");
        assertThat(teacher.get(map.at("/groups/0/people/example/member/path").asText())
                        .body())
                .contains("Ada");
        assertThat(map.path("waiting").findValuesAsText("name")).containsExactly("Flo");
    }

    @Test
    void placesThatNobodySharesMakeOneGroup() {
        Stream.of(1, 2, 3, 3).forEach(steps -> runs("Ada", "left(5) up(6) right(" + steps + ")"));
        assertThat(groups()).containsExactly("2 stopped at (12, 11)", "2 stopped in other places");
    }

    @Test
    void theProjectorIsSentNoNameAndNothingThatWasTyped() {
        Pupil ada = runs("Ada Example", "left(2); print('myPrintedWord'); myOwnWord(1)");
        school.newLearner(schoolClass, "Ben Sample");

        assertThat(teacher.get(api + "/projector").body())
                .contains("films")
                .doesNotContain("Ada Example", "Ben Sample", ada.id(), "myOwnWord", "myPrintedWord");
    }

    @Test
    void aPageIsSentTheMapAgainOnlyOnceItHasChanged() {
        Pupil ada = runs("Ada", "left(1)");
        String again =
                api + "?stamp=" + Api.json(teacher.get(api)).path("stamp").asText();
        assertThat(teacher.get(again).statusCode()).isEqualTo(204);
        ada.run(LESSON, "left(2)");
        assertThat(teacher.get(again).statusCode()).isEqualTo(200);
    }

    @Test
    void anUnknownLessonIsNotFound() {
        assertThat(teacher.get(schoolClass.path() + "/map/nothing").statusCode())
                .isEqualTo(404);
    }
}
