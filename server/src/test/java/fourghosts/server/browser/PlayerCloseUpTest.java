package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fourghosts.server.browser.PlayerDriver.PAC;

import com.microsoft.playwright.options.BoundingBox;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class PlayerCloseUpTest extends PlayerTestBase {
    private static final String ACROSS_THE_LARGEST_MAZE = """
      pac_game({maze: Array(64).fill(".".repeat(64)), pac: {x: 1, y: 1}})
      right(60) down(60)
      """;

    @Test
    void aLargeMazeIsSeenCloseUpAroundPacManUntilTheWholeIsAskedFor() {
        PlayerDriver player = watch(ACROSS_THE_LARGEST_MAZE, 0);
        player.expectDrawn(PAC, 1, 1);
        Assertions.assertThat(player.measure("tile-size")).isEqualTo(18);
        player.scrubTo(120);
        player.expectDrawn(PAC, 61, 61);
        player.expectNotDrawn("", 1, 1);
        assertAccessible(page);

        player.button("Whole maze").press("Enter");
        player.expectDrawn("", 1, 1);
        Assertions.assertThat(player.measure("tile-size")).isLessThan(10);
    }

    @Test
    void draggingOrExploringMovesTheViewAndNotTheGame() {
        PlayerDriver player = watch(ACROSS_THE_LARGEST_MAZE, 0);
        player.expectDrawn(PAC, 1, 1);
        double left = player.measure("left");
        BoundingBox box = player.part("maze").boundingBox();
        double onTheRoute = box.y + player.measure("top") + 1.5 * 18;
        page.mouse().move(box.x + 300, onTheRoute);
        page.mouse().down();
        page.mouse().move(box.x + 100, onTheRoute);
        page.mouse().up();
        page.waitForCondition(() -> player.measure("left") == left - 200);
        player.expectTick(0);

        player.press("p");
        player.expectDrawn(PAC, 1, 1);
    }

    @Test
    void theClassicMazeIsAlwaysWhole() {
        page.setViewportSize(320, 480);
        PlayerDriver player = watch("left(1)", 0);
        assertThat(player.part("maze")).hasAttribute("data-cropped", "false");
        assertThat(player.part("zoom")).isHidden();
    }
}
