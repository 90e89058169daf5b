package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fourghosts.server.browser.PlayerDriver.CIRCUIT;
import static fourghosts.server.browser.PlayerDriver.PAC;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import org.junit.jupiter.api.Test;

class PlayerAccessTest extends PlayerTestBase {
    @Test
    void theKeyboardStepsExploresAndExplainsAndEachIsNarrated() {
        PlayerDriver player = watch(CIRCUIT, 11);
        Locator narration = player.part("narration");
        player.press(".");
        assertThat(narration).containsText("Tick 12, 3 seconds, scatter, line 6. Pac-Man at (10, 11), facing right.");
        assertThat(narration).containsText("Pinky at (7, 5), going left, target (1, 0), aim (14, 11).");

        player.press("ArrowUp");
        assertThat(narration).hasText("(10, 10): wall.");
        player.press("p", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
        assertThat(narration).hasText("(14, 11): floor. Pinky's aim. On the route, line 6. Open left and right.");

        player.press("2");
        assertThat(narration).containsText("Pinky goes left");
        player.press("]");
        player.expectTick(21);
        player.press("Home");
        player.expectTick(0);
    }

    @Test
    void withReducedMotionNobodyIsDrawnBetweenTiles() {
        PlayerDriver player = watchWithClockStopped("pac_game({ghosts: []}); left(3)");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        player.setOverlay("Pac-Man's route", false);
        page.clock().runFor(50);
        int atRest = player.pixels(PAC, 13, 23, 1, 1);

        player.button("Play").click();
        page.clock().runFor(100);
        assertThat(player.pixels(PAC, 13, 23, 1, 1)).isPositive().isEqualTo(atRest);
        page.clock().runFor(100);
        assertThat(player.pixels(PAC, 12, 23, 1, 1)).isGreaterThan(atRest / 2);
    }

    @Test
    void onAPhoneItFitsIsSharpAndAnswersToTouch() {
        Browser.NewContextOptions phone = new Browser.NewContextOptions()
                .setViewportSize(360, 740)
                .setDeviceScaleFactor(3)
                .setHasTouch(true)
                .setIsMobile(true);
        PlayerDriver player = watch(CIRCUIT, 12, newPage(phone));
        player.expectDrawn(PAC, 10, 11);
        assertThat(player.part("action").evaluate("canvas => canvas.width / canvas.clientWidth"))
                .isEqualTo(3);

        player.tapTile(7, 6);
        assertThat(player.part("why")).containsText("P + 4d");
        assertThat(player.part("layout").evaluate("it => it.scrollWidth - it.clientWidth"))
                .isEqualTo(0);
    }

    @Test
    void theSmallestAndLargestMazesFitWhole() {
        for (int[] size : new int[][] {{5, 3}, {64, 64}}) {
            String code = "pac_game({maze: Array(%d).fill('.'.repeat(%d)), pac: {x: %d, y: %d}})"
                    .formatted(size[1], size[0], size[0] - 1, size[1] - 1);
            PlayerDriver player = watch(code, 0);
            player.expectDrawn(PAC, size[0] - 1, size[1] - 1);
            if (size[0] == 64) {
                player.button("Whole maze").click();
            }
            player.expectDrawn("#ffe9c7", 0, 0);
        }
    }

    @Test
    void axeFindsNothingWithEveryPanelOpenInLightAndDark() {
        PlayerDriver player = watch(CIRCUIT, 28);
        player.button("Inky").click();
        assertThat(player.part("why-decision")).isVisible();
        assertAccessible(page);
        player.part("menu").locator("summary").click();
        assertAccessible(page);
    }
}
