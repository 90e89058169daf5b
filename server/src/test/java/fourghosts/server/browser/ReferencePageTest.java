package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import fourghosts.server.testing.BrowserTest;
import org.junit.jupiter.api.Test;

class ReferencePageTest extends BrowserTest {
    @Test
    void theIndexLeadsToACommandWithItsExampleAndOutput() {
        open("/reference");
        page.locator(".reference-index a[href='#look_ahead']").click();

        assertThat(page.locator(":target")).isInViewport();
        assertThat(page.locator(":target h3")).hasText("look_ahead(moves)");
        assertThat(page.locator(":target samp")).hasText("false 30 0");
        assertAccessible(page);
    }
}
