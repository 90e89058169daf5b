package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.TestServer;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;

/** Ways to get a game into the player. */
abstract class PlayerTestBase extends BrowserTest {
    /** Opens a game paused on a tick, or on its last one if it is shorter. */
    PlayerDriver watch(String code, int tick) {
        return watch(code, tick, page);
    }

    PlayerDriver watch(String code, int tick, Page where) {
        Api api = TestServer.shared().api();
        String id = Api.json(api.post("/api/shares", Map.of("code", code)))
                .path("id")
                .asText();
        where.navigate(url("/s/" + id + "?t=" + tick));
        assertThat(where.getByLabel("Result", new Page.GetByLabelOptions().setExact(true)))
                .not()
                .isEmpty();
        return ready(where);
    }

    /** Opens a game at its start, in a page where time passes only when the test says so. */
    PlayerDriver watchWithClockStopped(String code) {
        page.clock().install();
        PlayerDriver player = watch(code, 0);
        page.clock().pauseAt(System.currentTimeMillis() + Duration.ofHours(1).toMillis());
        return player;
    }

    /** Types code into the playground and waits for its live path. */
    PlayerDriver type(String code) {
        PlayerDriver player = ready(open("/play"));
        write(code);
        return player;
    }

    void write(String code) {
        page.locator(".cm-content").press("Control+a");
        page.keyboard().press("Delete");
        page.waitForResponse("**/api/runs", () -> page.keyboard().insertText(code))
                .finished();
    }

    private static PlayerDriver ready(Page where) {
        PlayerDriver player = new PlayerDriver(where);
        assertThat(player.part("maze")).hasAttribute("data-tile-size", Pattern.compile("\\d"));
        return player;
    }
}
