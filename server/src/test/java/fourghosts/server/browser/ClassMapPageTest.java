package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestSchool;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClassMapPageTest extends BrowserTest {
    private final TestSchool school = TestSchool.shared();
    private final SchoolClass schoolClass = school.newClass(school.teacher());

    @BeforeEach
    void signInAsTheTeacher() {
        open("/login").fill("[name=username]", school.teacher().teacher().username());
        page.fill("[name=password]", TestSchool.PASSWORD);
        page.keyboard().press("Enter");
        page.waitForURL("**/classes");
    }

    private void runs(String name, String code) {
        Learner learner = school.newLearner(schoolClass, name);
        new Pupil(learner, school.signedIn(learner)).run("ghost-vectors", code);
    }

    @Test
    void theMapFollowsTheClassOpensAnExampleAndReplaysEveryoneWithoutNames() {
        runs("Ada Example", "left(5) up(6) wait(12)");
        open(schoolClass.path() + "/map/ghost-vectors");
        page.click("text=caught by Pinky at (9, 11)");
        assertThat(page.locator(".map-example")).containsText("wait(12)");
        runs("Ben Sample", "lefft(5)");
        assertThat(page.locator(".map-groups")).containsText("1 misspelt a command");
        assertAccessible(page);

        page.click("text=Projector view");
        page.click("text=Replay the class");
        assertThat(page.locator(".map-clock")).containsText("1 still going");
        assertThat(page.locator("body")).not().containsText("Ada");
        assertAccessible(page);
    }

    @Test
    void eachLearnersWorksheetPrintsOnOnePage() {
        Stream.of("Ada", "Ben", "Cy").forEach(name -> school.newLearner(schoolClass, name));
        open("/worksheets?class=" + schoolClass.id());
        assertAccessible(page);
        String pdf = new String(page.pdf(), StandardCharsets.ISO_8859_1);
        assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results()).hasSize(3);

        page.click("button:text('Answer key')");
        assertThat(page.locator(".answer-key tbody tr")).hasCount(3);
        assertAccessible(page);
    }
}
