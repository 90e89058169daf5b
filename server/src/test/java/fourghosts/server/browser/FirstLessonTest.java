package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.TestServer;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole path: editor, sandbox, engine, player, hints, and a share that outlives the server. */
class FirstLessonTest extends BrowserTest {
    @Test
    void aNewcomerPassesGhostVectorsAndSharesIt(@TempDir Path data) {
        String link;
        try (TestServer server = TestServer.start(data)) {
            Bench bench = Bench.at(page, server.url("/lessons/ghost-vectors"));
            bench.button("Run code").click();
            assertThat(bench.verdict()).containsText("blank");
            assertThat(bench.button("Go to line 4")).isVisible();

            takeTheHints(bench);
            bench.button("Go to line 4").click();
            page.keyboard().type("10");
            bench.button("Run code").click();
            assertThat(bench.verdict()).containsText("You did it!");

            stepAcrossTheReversal(bench);
            assertAccessible(page);
            bench.button("Share").click();
            link = page.getByLabel("Link", new Page.GetByLabelOptions().setExact(true))
                    .inputValue();
        }
        try (TestServer restarted = TestServer.start(data)) {
            Bench visitor = Bench.at(newPage(), restarted.url(URI.create(link).getPath()));
            visitor.assertCode("pac_game()\nleft(5)\nup(6)\nright(10)\n");
            visitor.assertTicks(32);
        }
    }

    private void takeTheHints(Bench bench) {
        bench.button("Need a hint?").click();
        assertThat(page.locator(".hint")).containsText("1 of 3");
        bench.button("Another hint").click();
        assertThat(page.locator(".hint")).containsText("2 of 3");
        bench.button("Another hint").click();
        assertThat(page.locator(".hint")).containsText("3 of 3");
        assertThat(page.locator(".hint")).containsText("right(10)");
    }

    private void stepAcrossTheReversal(Bench bench) {
        page.getByText("The clock says 6.75 s").click();
        assertThat(page.locator(".player-clock")).hasText("6.75 s");
        assertThat(page.locator(".player-mode")).hasText("Scatter");
        bench.button("Step forward").click();
        assertThat(page.locator(".player-clock")).hasText("7.00 s");
        assertThat(page.locator(".player-mode")).hasText("Chase");
        assertThat(page.locator(".player-callout")).containsText("reverse");
    }
}
