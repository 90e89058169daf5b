package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.school.TestSchool;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SharedComputerTest extends BrowserTest {
    private static final String EVERYTHING_STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])";

    @BeforeEach
    void joinWithAVisitorsDraft() {
        TestSchool school = TestSchool.shared();
        page.clock().install();
        open("/join").evaluate("localStorage.setItem('fourghosts:draft:first', '[\"left(5)\"]')");
        page.getByLabel("Class code")
                .fill(school.newClass(school.teacher()).joinCode().spaced());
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

    @Test
    void signingOutWaitsUntilWorkIsSavedThenEmptiesEveryTab() {
        assertThat(page.evaluate(EVERYTHING_STORED)).asString().containsPattern("account:\\w+:draft:first");
        Page otherTab = page.context().newPage();
        otherTab.navigate(url("/welcome"));
        page.evaluate("""
        document.addEventListener('fourghosts:signing-out',
          event => event.detail.push(window.online ? Promise.resolve() : Promise.reject()))""");

        page.click("button:text('Sign out')");
        assertThat(page.getByText("only on this computer")).isVisible();
        assertThat(page.locator(".login-card")).isHidden();
        assertThat(page.evaluate(EVERYTHING_STORED)).asString().contains("left(5)");

        page.evaluate("window.online = true");
        page.clock().fastForward("00:06");
        assertNothingIsLeft();
        otherTab.waitForURL("**/login");
    }

    @Test
    void goingIdleWarnsAndThenSignsOut() {
        page.clock().fastForward("19:05");
        page.click("text=I am still here");
        page.clock().fastForward("10:00");
        assertThat(page.locator(".login-card")).isVisible();
        page.clock().fastForward("10:30");
        assertNothingIsLeft();
    }
}
