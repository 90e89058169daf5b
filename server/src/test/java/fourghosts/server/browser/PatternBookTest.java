package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import fourghosts.server.testing.BrowserTest;
import org.junit.jupiter.api.Test;

class PatternBookTest extends BrowserTest {
    @Test
    void aLevelPlaysFromTheListAndThenFallsApartUnderTheSequelRules() {
        open("/patterns");
        assertThat(page.locator("tfoot")).containsText("3,333,360");
        assertAccessible(page);

        page.click("a:text-is('Level 9')");
        assertThat(page.locator(".cm-content")).containsText("level: 9");
        assertThat(page.locator(".verdict")).containsText("cleared");
        assertAccessible(page);

        page.click("text=Try the Sequel rules");
        assertThat(page.getByText("Why was I caught?")).isVisible();
        page.click("text=Show my last way out");
        assertThat(page.locator(".route-hint")).containsText("Your route is safe up to line");
    }

    @Test
    void aRouteIsDrawnLegByLegForPrinting() {
        open("/patterns/1/print");
        assertThat(page.locator(".route-legs canvas").last()).hasAttribute("width", "1020");
        assertAccessible(page);
    }
}
