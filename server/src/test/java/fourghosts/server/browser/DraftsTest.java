package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Route;
import fourghosts.server.testing.BrowserTest;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DraftsTest extends BrowserTest {
    private Bench bench;

    @BeforeEach
    void openPlayground() {
        bench = Bench.on(open("/play"));
    }

    @Test
    void aDraftSurvivesAReload() {
        bench.write("left(9)");
        page.reload();
        bench.assertCode("left(9)");
    }

    @Test
    void startingAgainCanBeUndone() {
        bench.write("left(9)");
        bench.choose("Start again");
        assertThat(bench.editor()).not().containsText("left(9)");
        bench.button("Undo").click();
        bench.assertCode("left(9)");
    }

    @Test
    void twoTabsKeepBothVersionsUntilOneIsChosen() {
        Bench other = Bench.at(page.context().newPage(), url("/play"));
        other.write("right(2)");
        assertThat(bench.notices()).containsText("another tab");
        bench.write("left(9)");
        assertThat(other.notices()).containsText("another tab");
        other.assertCode("right(2)");
        other.page().close();

        page.reload();
        bench.assertCode("left(9)");
        bench.button("Use the other one").click();
        page.reload();
        bench.assertCode("right(2)");
        assertThat(bench.notices()).isEmpty();
    }

    @Test
    void saysSoWhenTheBrowserWillNotSave() {
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }");
        bench.write("left(9)");
        assertThat(bench.notices()).containsText("not saving");
    }

    @Test
    void withTheServerAwayThePageSaysSoAndLosesNothing() {
        page.context().setOffline(true);
        bench.write("left(9)");
        bench.button("Run code").click();
        assertThat(bench.notices()).containsText("cannot be reached");
        page.context().setOffline(false);
        assertThat(bench.notices()).isEmpty();
        bench.assertTicks(9);
        page.reload();
        bench.assertCode("left(9)");
    }

    @Test
    void aBusyServerIsNamedAndAskedAgain() {
        bench.button("Live path").click();
        page.route(
                "**/api/runs",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setStatus(503)
                        .setHeaders(Map.of("Retry-After", "1"))
                        .setBody("{\"title\":\"Busy\"}")));
        bench.write("left(2)");
        bench.button("Run code").click();
        assertThat(bench.notices()).containsText("busy");
        page.unrouteAll();
        assertThat(bench.verdict()).containsText("2 ticks");
        assertThat(bench.notices()).isEmpty();
    }
}
