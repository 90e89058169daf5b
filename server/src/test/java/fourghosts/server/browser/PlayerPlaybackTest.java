package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fourghosts.server.browser.PlayerDriver.BLINKY;
import static fourghosts.server.browser.PlayerDriver.CIRCUIT;
import static fourghosts.server.browser.PlayerDriver.PAC;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

class PlayerPlaybackTest extends PlayerTestBase {
    @Test
    void stepsByTickAndByLineAndCallsOutTheReversalInItsOwnFrame() {
        PlayerDriver player = watch(CIRCUIT, 27);
        assertThat(player.part("clock")).hasText("6.75 s");
        assertThat(player.part("mode")).hasText("Scatter");
        assertThat(player.part("callout")).isHidden();

        player.button("Step forward").click();
        assertThat(player.part("clock")).hasText("7.00 s");
        assertThat(player.part("mode")).hasText("Chase");
        assertThat(player.part("callout")).hasText("Chase begins. All four ghosts reverse!");
        // Blinky stands on (24, 5), and his arrow already points back to the right.
        player.expectDrawn(BLINKY, 25, 5);

        player.button("Step back").click();
        assertThat(player.part("callout")).isHidden();
        player.button("Restart").click();
        player.expectTick(0);
        player.button("Forward one line").click();
        player.expectTick(5);
        player.button("Forward one line").click();
        player.expectTick(11);
        assertThat(page.locator(".cm-running-line")).hasText("up(6)");
        player.button("Back one line").click();
        player.expectTick(5);
    }

    @Test
    void playsInGameTimeAtTheChosenSpeedAndStopsAtTheEnd() {
        PlayerDriver player = watchWithClockStopped(CIRCUIT);
        player.button("Play").click();
        page.clock().runFor(1020);
        player.button("Pause").click();
        page.clock().runFor(500);
        player.expectTick(4);

        page.getByLabel("Speed").selectOption("4");
        player.button("Play").click();
        page.clock().runFor(530);
        player.expectTick(12);
        page.clock().runFor(1500);
        player.expectTick(32);
        assertThat(player.button("Play")).isVisible();
    }

    @Test
    void someoneInATunnelShowsAtBothMouthsAndNowhereBetween() {
        PlayerDriver player = watchWithClockStopped("pac_game({pac: {x: 0, y: 14}, ghosts: []}); left(3)");
        player.setOverlay("Pac-Man's route", false);
        player.button("Play").click();
        page.clock().runFor(150);

        assertThat(player.pixels(PAC, 0, 14, 1, 1)).isPositive();
        assertThat(player.pixels(PAC, 27, 14, 1, 1)).isPositive();
        assertThat(player.pixels(PAC, 1, 14, 26, 1)).isZero();
        player.press("p");
        assertThat(player.part("narration")).containsText("Open left and right.");
    }

    @Test
    void foodScoreAndMarksFollowTheTimelineBothWays() {
        PlayerDriver player = watch("pac_game({ghosts: []}); left(3); mark(5, 5, '#00ff00'); left(2)", 2);
        assertThat(player.part("score")).hasText("20");
        player.expectNotDrawn("#00ff00", 5, 5);

        player.scrubTo(5);
        assertThat(player.part("score")).hasText("50");
        player.expectDrawn("#00ff00", 5, 5);
        player.expectNotDrawn("#ffe9c7", 10, 23);

        player.scrubTo(0);
        player.expectNotDrawn("#00ff00", 5, 5);
        player.expectDrawn("#ffe9c7", 10, 23);
    }

    @Test
    void theTimelineHasABandForEachModeAndForFright() {
        String code = """
        pac_game({maze: ["#######", "# o  .#", "#######", "#     #", "#######"],
                  pac: {x: 1, y: 1}, ghosts: [{name: "blinky", x: 3, y: 3}], schedule: [3]})
        wait(6); right(1); wait(6)
        """;
        PlayerDriver player = watch(code, 0);
        Locator bands = player.part("timeline").locator("canvas");
        String colourAt = """
        (canvas, share) => [...canvas.getContext("2d").getImageData(canvas.width * share, canvas.height - 5, 1, 1).data]
        """;
        page.waitForCondition(() -> !bands.evaluate(colourAt, 0.15).equals(bands.evaluate(colourAt, 0.4)));
        assertThat(bands.evaluate(colourAt, 0.8))
                .isNotIn(bands.evaluate(colourAt, 0.15), bands.evaluate(colourAt, 0.4));

        player.scrubTo(25);
        assertThat(player.part("fright")).hasText("Fright 6.0 s");
        assertThat(player.timeline()).hasAttribute("aria-valuetext", "tick 25, 6.25 seconds, chase, fright");
    }

    @Test
    void anyOfTwentyThousandFramesCanBeReached() {
        PlayerDriver player =
                watch("pac_game({ghosts: []}); for (let i = 0; i < 2000; i++) { left(5); right(5) }", 20_000);
        player.scrubTo(12_345);
        assertThat(player.part("narration")).containsText("Pac-Man at (8, 23), facing left");
        player.expectDrawn(PAC, 8, 23);
    }

    @Test
    void ghostsInTheHouseTurnBlueAndThenFlash() {
        String code = """
        pac_game({rules: "arcade", pac: {x: 2, y: 23}, ghosts: [{name: "clyde", x: 15, y: 14}]})
        left(1); while (!ghost("clyde").flashing) stay(1)
        """;
        PlayerDriver player = watch(code, 1);
        player.expectDrawn("#4a5cff", 15, 14);
        player.timeline().press("End");
        assertThat(player.part("narration")).containsText("flashing");
        page.waitForCondition(() -> player.pixels("#4a5cff", 0, 0, 28, 31) == 0);
    }

    @Test
    void showsLevelLivesFruitAndTheGarbledHalfOfTheKillScreen() {
        PlayerDriver player = watch("pac_game({rules: 'arcade', level: 256, lives: 2}); stay(400)", 0);
        assertThat(player.part("level")).hasText("256");
        assertThat(player.part("lives")).hasText("2");
        String wall = "#1b2260";
        assertThat(player.pixelsOn(".player-walls", wall, 0, 0, 12, 31))
                .isGreaterThan(5 * player.pixelsOn(".player-walls", wall, 16, 0, 12, 31));
        player.press("ArrowRight");
        assertThat(player.part("narration")).containsText("Garbled.");
        player.timeline().press("End");
        assertThat(player.part("lives")).not().hasText("2");

        String untilFruit = """
        pac_game({rules: "arcade", ghosts: []})
        while (!fruit()) go(towards(dots()[0]))
        """;
        PlayerDriver hungry = watch(untilFruit, 20_000);
        assertThat(hungry.part("fruit")).hasText("Cherries 100");
        hungry.expectDrawn("#ff4d6d", 13, 17);
    }
}
