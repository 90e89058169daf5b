package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.Chromium;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.TestSchool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A first lesson with a class, from the first start to the gradebook, on plain HTTP as on a teacher's laptop. */
class ClassStoryTest extends BrowserTest {
    private static final String SOLUTION = "left(5) up(6) right(10)";

    private TestServer server;
    private String site;
    private Page teacher;

    @BeforeEach
    void startWithNobody(@TempDir Path data) {
        server = TestServer.start(data);
        site = "http://" + Chromium.SCHOOL_HOST + ":" + server.port();
        teacher = page;
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void aTeacherSetsWorkHelpsThreeLearnersAndTakesTheMarks() throws IOException {
        List<Locator> cards = createClass("Ada Example", "Ben Sample", "Cy <b>Test</b>");
        Bench ada = startWork(cards.get(0));
        Bench ben = startWork(cards.get(1));
        Page cy = signIn(cards.get(2));
        Page grid = teacher.context().newPage();
        grid.navigate(teacher.url().replace("/cards", "/progress"));
        assertThat(grid.locator("tbody th")).hasText(new String[] {"Ada Example", "Ben Sample", "Cy <b>Test</b>"});

        ada.run(SOLUTION);
        assertThat(ada.button("Share")).isHidden();
        ben.run("left(5) up(6) rigth(10)");
        ben.button("Need a hint?").click();
        ben.button("Raise hand").click();
        assertThat(grid.locator("tbody [data-status=Passed]")).hasText("★★★");
        assertThat(grid.locator("tbody .hand-up .hint-count")).hasText("1");
        assertAccessible(grid);
        assertAccessible(ben.page());

        assertAccessible(cy);
        pauseAndResume(grid, ada.page());
        answerRaisedHand(grid);
        assertThat(ben.page().locator(".teacher-notes")).containsText("Check the <spelling>.");
        assertThat(ben.button("Raise hand")).isVisible();

        Bench atHome = startWork(cards.get(1));
        atHome.assertCode("left(5) up(6) rigth(10)");
        atHome.run(SOLUTION);
        overrideNextLearnersMark(grid);

        assertThat(gradebook().lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).contains("Ada").endsWith(",100,100"),
                        row -> assertThat(row).contains("Ben").endsWith(",100,100"),
                        row -> assertThat(row).contains("Cy").endsWith(",40,40"));
    }

    /** Returns the login cards, with {@code ghost-vectors} assigned and sharing off. */
    private List<Locator> createClass(String... names) {
        teacher.navigate(
                site + server.accounts().invitations().forSetup().orElseThrow().path());
        teacher.fill("#name", "Tam Tutor");
        teacher.fill("#username", "tam");
        teacher.fill("#password", TestSchool.PASSWORD);
        teacher.click("button:text('Create account')");
        teacher.getByLabel("Class name").fill("7B");
        teacher.click("button:text('Create class')");
        teacher.click("a:text('Add learners')");
        teacher.waitForURL("**/roster");
        teacher.fill("#names", String.join("\n", names));
        teacher.click("button:text('Import learners')");

        teacher.click(".tabs a:text('Assignments')");
        teacher.click("a:text('New assignment')");
        teacher.click(".chapter-pick:has([value=ghost-vectors]) summary");
        teacher.check("[value=ghost-vectors]");
        teacher.uncheck("[name=sharing]");
        assertAccessible(teacher);
        teacher.click("button:text-is('Assign')");
        assertThat(teacher.getByText("Sharing off")).isVisible();
        assertAccessible(teacher);

        teacher.click(".tabs a:text('Learners')");
        teacher.click("a:text('Print login cards')");
        assertThat(teacher.locator(".login-card")).hasCount(names.length);
        return teacher.locator(".login-card").all();
    }

    private Page signIn(Locator card) {
        Page learner = newPage();
        learner.navigate(site + "/login");
        learner.fill("[name=username]", card.locator("dd").first().innerText().toUpperCase(Locale.ROOT));
        learner.fill("[name=password]", card.locator("dd").last().innerText() + " ");
        learner.keyboard().press("Enter");
        learner.waitForURL(site + "/work");
        return learner;
    }

    private Bench startWork(Locator card) {
        Page learner = signIn(card);
        learner.click(".next-step a");
        return Bench.on(learner);
    }

    private static void pauseAndResume(Page grid, Page learner) {
        grid.click("text=Pause class");
        assertThat(learner.getByText("Your teacher has paused the class")).isVisible();
        grid.click("text=Resume class");
        assertThat(learner.getByText("Your teacher has paused the class")).isHidden();
    }

    private static void answerRaisedHand(Page grid) {
        grid.click(".hands a");
        assertThat(grid.locator(".verdict")).containsText("Did you mean right?");
        new Bench(grid).assertTicks(11);
        assertAccessible(grid);
        grid.fill("#words", "Check the <spelling>.");
        grid.click("text=Send comment");
        assertThat(grid.locator(".comment")).isVisible();
    }

    private static void overrideNextLearnersMark(Page review) {
        review.keyboard().press("j");
        assertThat(review.locator("h1")).hasText("Cy <b>Test</b>");
        review.fill("#mark", "40");
        review.click("button:text-is('Set')");
        assertThat(review.locator(".notice.good")).isVisible();
    }

    private String gradebook() throws IOException {
        teacher.click(".tabs a:text('Gradebook')");
        assertThat(teacher.locator(".gradebook tbody tr")).hasCount(3);
        assertAccessible(teacher);
        Download download = teacher.waitForDownload(() -> teacher.click("text=For a spreadsheet"));
        return Files.readString(download.path());
    }
}
