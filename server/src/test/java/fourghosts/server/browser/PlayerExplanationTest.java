package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fourghosts.server.browser.PlayerDriver.BLINKY;
import static fourghosts.server.browser.PlayerDriver.CIRCUIT;
import static fourghosts.server.browser.PlayerDriver.CLYDE;
import static fourghosts.server.browser.PlayerDriver.PINKY;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;

class PlayerExplanationTest extends PlayerTestBase {
    @Test
    void aScatteringGhostHasATargetAndAnAimWhichCanBeSwitchedOff() {
        PlayerDriver player = watch(CIRCUIT, 12);
        player.expectDrawn(PINKY, 1, 0);
        player.expectDrawn(PINKY, 14, 11);

        player.setOverlay("Pinky", false);
        player.expectNotDrawn(PINKY, 1, 0);
        player.expectNotDrawn(PINKY, 14, 11);
        player.expectDrawn(BLINKY, 26, 0);
    }

    @Test
    void aTargetFarOffTheBoardIsShownAtItsEdge() {
        String code = """
        pac_game({schedule: [0], ghosts: [{name: "blinky", x: 13, y: 11}]})
        ghost_brain("blinky", () => ({x: 13, y: -90})); stay(1)
        """;
        watch(code, 0).expectDrawn(BLINKY, 15, -1);
    }

    @Test
    void clickingAGhostShowsItsFormulaItsCandidatesAndTheWinner() {
        PlayerDriver player = watch(CIRCUIT, 12);
        player.clickTile(7, 5);
        Locator why = player.part("why");
        assertThat(why).containsText("P + 4d");
        assertThat(why).containsText("(10, 11) + 4 × (1, 0) = (14, 11)");
        assertThat(why.locator("[data-status=chosen]")).containsText("5² + 5² = 50");
        assertThat(why.locator("[data-status=back]")).containsText("(8, 5)");
        assertThat(player.button("Pinky")).hasAttribute("aria-pressed", "true");
        // The four-tile arrow runs from Pac-Man on (10, 11) to the aim.
        player.expectDrawn(PINKY, 12, 11);

        player.button("Step forward").click();
        assertThat(why).containsText("(11, 11) + 4 × (1, 0) = (15, 11)");
        assertThat(why.locator("[data-status=farther]").first()).isVisible();

        player.button("Clyde").click();
        assertThat(why).containsText("64");
        // His circle passes eight tiles to the left of Pac-Man on (11, 11).
        player.expectDrawn(CLYDE, 3, 11);
        page.keyboard().press("Escape");
        assertThat(why).isHidden();
    }

    @Test
    void aTieIsNamedAsOne() {
        String code = """
        pac_game({schedule: [0], pac: {x: 1, y: 1}, ghosts: [{name: "blinky", x: 3, y: 3}],
          maze: ["######", "#    #", "# # ##", "#    #", "######"]}); stay(1)
        """;
        PlayerDriver player = watch(code, 0);
        player.press("1");
        assertThat(player.part("why").locator("[data-status=chosen]")).containsText("(3, 2)");
        assertThat(player.part("why").locator("[data-status=tied]")).containsText("(2, 3)");
        assertThat(player.part("why-decision")).containsText("up, left, down, right");
    }

    @Test
    void aGhostsComingPathCanBeShown() {
        PlayerDriver player = watch(CIRCUIT, 12);
        player.expectNotDrawn(PINKY, 6, 2);
        player.setOverlay("Ghosts' coming paths", true);
        player.expectDrawn(PINKY, 6, 2);
    }

    @Test
    void anExplanationThatDidNotArriveCanBeAskedForAgain() {
        PlayerDriver player = watch(CIRCUIT, 12);
        page.route("**/api/explanations", Route::abort);
        player.button("Pinky").click();
        assertThat(player.part("why")).containsText("The server cannot be reached.");

        page.unroute("**/api/explanations");
        player.button("Try again").click();
        assertThat(player.part("why")).containsText("P + 4d");
    }

    @Test
    void theTileUnderThePointerIsLabelled() {
        PlayerDriver player = watch("pac_game({ghosts: []})", 0);
        String lettering = "#f2f4ff";
        player.hoverTile(9, 13);
        player.expectDrawn(lettering, 9, 11.5);
        player.hoverTile(20, 20);
        player.expectNotDrawn(lettering, 9, 11.5);
    }
}
