package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestExercise;
import fourghosts.server.testing.school.TestSchool;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class BuilderTest extends BrowserTest {
    private final TestSchool school = TestSchool.shared();
    private final TestSchool.Staff author = school.newTeacher();

    private Page signIn(Page browser, String username, String password) {
        browser.navigate(url("/login"));
        browser.fill("[name=username]", username);
        browser.fill("[name=password]", password);
        browser.keyboard().press("Enter");
        browser.waitForURL(Pattern.compile("/(classes|work)$"));
        return browser;
    }

    private void startBlank() {
        signIn(page, author.teacher().username(), TestSchool.PASSWORD);
        page.click("a:text('Your exercises')");
        page.click("button[value=blank]");
        assertThat(standing()).containsText("Nobody has solved it yet");
    }

    private Locator standing() {
        return page.getByLabel("Readiness");
    }

    private void click(String button) {
        new Bench(page).button(button).click();
    }

    private void press(String key, int times) {
        IntStream.range(0, times).forEach(any -> page.keyboard().press(key));
    }

    private void pick(String tool) {
        page.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName(tool).setExact(true))
                .check();
    }

    private boolean mazeShowsAFault() {
        return (Boolean) page.locator(".maze-canvas canvas").evaluate("""
                async canvas => {
                  await new Promise(requestAnimationFrame);
                  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                  return data.some((red, at) => at % 4 === 0 && red === 0xff && data[at + 1] === 0x7b && data[at + 2] === 0x7b);
                }""");
    }

    /** A row of the maze as the server has it. */
    private String savedRow(int y) {
        assertThat(page.locator(".save-status")).hasText("Saved");
        var exercise = new TestExercise(author.browser(), StringUtils.substringAfterLast(page.url(), "/"));
        return exercise.design().at("/world/maze/" + y).asText();
    }

    @Test
    void anExerciseIsBuiltByPlayingAndOneLearnersAnswerFailsForAnotherOnTheClassMap() {
        SchoolClass schoolClass = school.newClass(author);
        Learner ada = school.newLearner(schoolClass, "Ada Example");
        Learner ben = school.newLearner(schoolClass, "Ben Sample");
        startBlank();
        assertAccessible(page);
        click("Assign");
        assertThat(page.getByRole(AriaRole.DIALOG)).containsText("Nobody has solved it yet");
        page.keyboard().press("Escape");

        page.getByLabel("Stop on the flag").check();
        click("Next: Solve");
        press("ArrowRight", 8);
        press("ArrowDown", 8);
        assertThat(standing()).containsText("Ready to assign");
        assertAccessible(page);
        click("Next: Blanks");
        new Bench(page).button("8").last().click();
        assertThat(page.getByLabel("Most ticks for a star")).hasValue("16");
        assertAccessible(page);
        click("Next: Words");
        page.getByLabel("Title").fill("Find the flag");
        page.getByLabel("Task").fill("Stop on the **flag**. <b>Good luck!</b>");
        assertThat(page.getByLabel("Preview")).containsText("Stop on the flag. <b>Good luck!</b>");
        assertAccessible(page);

        click("Assign");
        page.getByLabel("A variant for each learner").check();
        click("Assign");
        assertThat(page.locator(".variant-progress")).containsText("2 variants, each solved");
        assertAccessible(page);
        click("Solution for Ada Example");
        String adasAnswer = page.locator("dialog pre").innerText();
        assertAccessible(page);
        page.keyboard().press("Escape");

        assertThat(hand(ada, adasAnswer)).containsText("You did it!");
        assertThat(hand(ben, adasAnswer)).containsText("Not there yet");

        page.click("a:text('Class map')");
        Locator groups = page.locator(".map-group");
        assertThat(groups).hasCount(2);
        groups.first().locator(".map-cause").click();
        assertThat(groups.first()).containsText("Ben Sample");
        assertThat(groups.last()).containsText("1 passed");
        groups.last().locator(".map-cause").click();
        assertThat(groups.last()).containsText("Ada Example");
    }

    /** Returns the verdict. */
    private Locator hand(Learner learner, String answer) {
        Page own = signIn(newPage(), learner.username(), learner.secret());
        own.locator("a[href^='/lessons/ex-']").first().click();
        Bench bench = Bench.on(own);
        assertThat(bench.editor()).containsText("????");
        bench.run(answer);
        return bench.verdict();
    }

    @Test
    void theKeyboardPaintsWithAMirrorAndAFaultIsShownUntilItIsUndone() {
        startBlank();
        click("Mirror");
        pick("Dot");
        page.getByRole(AriaRole.APPLICATION).focus();
        press("ArrowRight", 1);
        press("Space", 1);
        pick("Wall");
        page.getByRole(AriaRole.APPLICATION).focus();
        press("ArrowRight", 1);
        page.keyboard().down("Shift");
        press("ArrowDown", 10);
        page.keyboard().up("Shift");

        assertThat(standing()).containsText("Pac-Man cannot get to the flag");
        assertThat(standing()).containsText("Pac-Man cannot get to 1 dot");
        Assertions.assertThat(mazeShowsAFault()).isTrue();
        Assertions.assertThat(savedRow(1)).isEqualTo("# .#         #. #");

        press("ControlOrMeta+z", 1);
        assertThat(standing()).not().containsText("cannot get to");
        Assertions.assertThat(mazeShowsAFault()).isFalse();
        Assertions.assertThat(savedRow(1)).isEqualTo("# .           . #");
    }

    @Test
    void aDragPaintsAnUnbrokenWallAndATapDigsATunnel() {
        page = newPage(new Browser.NewContextOptions().setViewportSize(390, 800).setHasTouch(true));
        startBlank();
        BoundingBox maze = page.getByRole(AriaRole.APPLICATION).boundingBox();
        double middle = maze.y + maze.height / 2;
        page.mouse().move(maze.x + maze.width * 0.3, middle);
        page.mouse().down();
        page.mouse().move(maze.x + maze.width * 0.7, middle);
        page.mouse().up();
        Assertions.assertThat(savedRow(6)).matches("# +#{7,9} +#");

        pick("Tunnel");
        page.touchscreen().tap(maze.x + maze.width / 2, middle);
        Assertions.assertThat(savedRow(6)).matches(" +#{7,9} +");
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(390);
    }

    @Test
    void anEditOfAnAssignedExerciseOffersAnUpdateAndThenARemark() {
        SchoolClass schoolClass = school.newClass(author);
        Learner learner = school.newLearner(schoolClass, "Ada Example");
        TestExercise exercise = TestExercise.start(author.browser()).solve();
        author.browser().post(schoolClass.path() + "/assignments/new", "lesson", exercise.id());
        new Pupil(learner, school.signedIn(learner)).run(exercise.id(), "up(1) right(8) down(8)");
        signIn(page, author.teacher().username(), TestSchool.PASSWORD);
        open(exercise.path());

        page.getByLabel("Never bump a wall").check();
        click("Update for learners");
        assertThat(standing()).containsText("An earlier version marked 1 attempt.");
        page.onceDialog(Dialog::accept);
        click("Re-mark");

        assertThat(standing()).containsText("Every attempt has been re-marked.");
    }

    @Test
    void workDoneWhileTheServerIsOutOfReachSurvivesAReload() {
        startBlank();
        page.route("**/api/exercises/*", Route::abort);
        page.getByLabel("Title").fill("Typed offline");
        assertThat(standing()).containsText("Your work is kept in this browser");

        page.onDialog(Dialog::accept);
        page.unrouteAll();
        page.reload();
        assertThat(standing()).containsText("Nobody has solved it yet");

        page.click("a:has-text('Exercises')");
        assertThat(page.locator(".exercise-list")).containsText("Typed offline");
        assertAccessible(page);
    }
}
