package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fourghosts.server.browser.PlayerDriver.DANGER;
import static fourghosts.server.browser.PlayerDriver.PAC;
import static fourghosts.server.browser.PlayerDriver.TRAIL;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlayerRouteTest extends PlayerTestBase {
    @Test
    void theLivePathShowsBumpsAndThePlaceOfCapture() {
        PlayerDriver player = type("left(8)\nup(3)\nwait(60)");
        player.expectDrawn(DANGER, 5, 23);
        player.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
        assertThat(player.part("narration")).containsText("On the route, line 1. The route bumps here.");
        player.press("ArrowUp", "ArrowUp", "ArrowUp");
        assertThat(player.part("narration")).containsText("Caught here.");
        player.expectTick(0);
    }

    @Test
    void theCursorsLineLightsItsStretchAndAClickOnTheRouteFindsItsLine() {
        PlayerDriver player = type("left(7)\nup(6)");
        page.waitForCondition(() -> player.pixels(PAC, 6, 19, 1, 1) > 2 * player.pixels(PAC, 9, 23, 1, 1));

        player.clickTile(9, 23);
        player.expectTick(4);
        assertThat(page.locator(".cm-running-line")).hasText("left(7)");
        page.waitForCondition(() -> player.pixels(PAC, 11, 23, 1, 1) > 2 * player.pixels(PAC, 6, 19, 1, 1));
    }

    @Test
    void aRunPlaysAtOnceAndLeavesATrailForTheNext() {
        PlayerDriver player = type("left(4)");
        player.button("Play").click();
        player.expectTick(4);
        player.expectNotDrawn(TRAIL, 11, 23);

        write("right(3)");
        page.keyboard().press("Control+Enter");
        player.expectTick(3);
        player.expectDrawn(TRAIL, 11, 23);
        player.setOverlay("Previous run", false);
        player.expectNotDrawn(TRAIL, 11, 23);
    }
}
