package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.Chromium;
import fourghosts.server.testing.TestServer;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class SharingTest extends BrowserTest {
    @Test
    void aLinkAtATickIsCopiedOnPlainHttpAndOpensThere() {
        Bench bench = Bench.at(
                page,
                "http://%s:%s/play"
                        .formatted(Chromium.SCHOOL_HOST, TestServer.shared().port()));
        bench.run("left(4)\nup(3)");
        bench.lines().nth(1).click();
        bench.button("Share").click();
        page.getByLabel("Start at the moment").check();
        String link = page.getByLabel("Link", new Page.GetByLabelOptions().setExact(true))
                .inputValue();
        Assertions.assertThat(link).matches("http://school\\.test:\\d+/s/\\w+\\?t=5");
        page.waitForFunction("document.querySelector('.share-qr').naturalWidth > 0");
        assertAccessible(page);
        bench.button("Copy link").click();
        assertThat(bench.button("Copied")).isVisible();
        bench.press("Escape");
        bench.editor().press("ControlOrMeta+a");
        bench.press("ControlOrMeta+v");
        bench.assertCode(link);

        Bench friend = Bench.at(newPage(), link);
        friend.assertCode("left(4)\nup(3)");
        friend.assertAtTick(5);
        assertThat(friend.page().locator(".cm-running-line")).hasText("up(3)");
        assertAccessible(friend.page());
    }

    @Test
    void editingAShareMakesACopyAndLeavesTheDraftAndTheShareAlone() {
        String path = share("pac_game({ ghosts: [] })\nleft(1)");
        Bench bench = Bench.on(open("/play"));
        bench.write("// My draft");
        Bench.on(open(path)).run("pac_game({ ghosts: [] })\nleft(2)");
        assertThat(bench.verdict()).containsText("Finished");
        page.reload();
        assertThat(page.getByText("This is your own copy")).isVisible();
        bench.assertCode("pac_game({ ghosts: [] })\nleft(2)");
        open("/play");
        bench.assertCode("// My draft");
        open(path);
        bench.assertCode("pac_game({ ghosts: [] })\nleft(1)");
    }

    @Test
    void aShareHasAPreviewIsNotIndexedAndKeepsCodeAsText() {
        String code = "// \"><img src=x onerror=alert(1)>";
        String path = share(code);
        Bench.on(open(path)).assertCode(code);
        assertThat(page.locator("meta[name=robots]")).hasAttribute("content", "noindex");
        assertThat(page.locator("meta[property='og:title']")).hasAttribute("content", "A shared run");
        assertThat(page.locator("meta[property='og:image']")).hasAttribute("content", url(path + "/preview.png"));
    }

    @Test
    void theEmbedCodeShowsAPlayerOnAnotherPage() {
        Bench bench = Bench.on(open("/play"));
        bench.write("left(4)");
        bench.button("Share").click();
        page.getByText("Put the replay on your own page").click();
        String embedCode = page.getByLabel("Embed code").inputValue();

        // Someone's page, with no policy of its own against frames.
        page.route(
                "**/blog",
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody(embedCode)));
        open("/blog");
        FrameLocator embed = page.frameLocator("iframe");
        assertThat(embed.getByLabel("Timeline")).hasAttribute("max", "4");
        assertThat(embed.getByRole(AriaRole.TEXTBOX)).hasCount(0);

        Bench.on(open(share("left(4)") + "/embed?t=3")).assertAtTick(3);
        assertAccessible(page);
    }

    @Test
    void aWrongLinkGetsAnErrorPage() {
        open("/s/nothinghere");
        assertThat(page.getByText("Error 404")).isVisible();
        assertAccessible(page);
    }

    private static String share(String code) {
        return "/s/"
                + Api.json(TestServer.shared().api().post("/api/shares", Map.of("code", code)))
                        .get("id")
                        .asText();
    }
}
