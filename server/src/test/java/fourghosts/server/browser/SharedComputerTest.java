package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.school.TestSchool;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SharedComputerTest extends BrowserTest {
    private static final String EVERYTHING_STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])";

    private final TestSchool school = TestSchool.shared();
    private final SchoolClass schoolClass = school.newClass(school.teacher());

    @BeforeEach
    void joinWithAVisitorsDraft() {
        page.clock().install();
        open("/join").evaluate("localStorage.setItem('fourghosts:draft:first', '[\"left(5)\"]')");
        page.getByLabel("Class code").fill(schoolClass.joinCode().spaced());
        page.click("button:text('Next')");
        page.waitForURL("**/join/*");
        assertThat(page.getByLabel("Bring it along")).isChecked();
        page.getByLabel("Your name").fill("Ada");
        page.click("button:text('Join')");
        page.waitForURL("**/welcome");
    }

    private void assertNothingIsLeft() {
        page.waitForURL("**/login");
        assertThat(page.evaluate(EVERYTHING_STORED)).isEqualTo("[{},{}]");
        assertThat(open("/welcome").url()).contains("/login");
    }

    private String draftOnServer(String name) {
        Learner ada = school.wiring().learners().in(schoolClass.id()).get(0);
        return Api.json(school.signedIn(ada).get("/api/drafts?name=" + name))
                .at("/draft/code")
                .asText();
    }

    @Test
    void signingOutWaitsUntilWorkIsSavedThenEmptiesEveryTab() {
        Page otherTab = page.context().newPage();
        otherTab.navigate(url("/welcome"));
        Bench bench = Bench.at(page, url("/play"));
        page.context().route("**/api/drafts", Route::abort);
        bench.write("up(6)");

        page.click("button:text('Sign out')");
        assertThat(page.getByText("only on this computer")).isVisible();
        assertThat(bench.editor()).isHidden();
        assertThat(page.evaluate(EVERYTHING_STORED)).asString().contains("up(6)");

        page.context().unroute("**/api/drafts");
        page.clock().fastForward("00:06");
        otherTab.waitForURL("**/login");
        assertNothingIsLeft();
        assertThat(draftOnServer("/play")).isEqualTo("up(6)");
        assertThat(draftOnServer("first")).isEqualTo("left(5)");
    }

    @Test
    void goingIdleWarnsAndThenSignsOut() {
        page.clock().fastForward("19:05");
        assertThat(page.getByText("Are you still there?")).isVisible();
        assertAccessible(page);
        page.click("text=I am still here");
        page.clock().fastForward("10:00");
        assertThat(page.locator(".login-card")).isVisible();

        page.clock().fastForward("10:30");
        assertNothingIsLeft();
        assertThat(draftOnServer("first")).isEqualTo("left(5)");
    }
}
