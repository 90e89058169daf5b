package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.TestServer;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class PlaygroundTest extends BrowserTest {
    @Test
    void thePickerOpensLevel256AndKeepsItOverAReload() {
        Bench bench = Bench.on(open("/play"));
        page.getByLabel("Rules").selectOption("Arcade");
        page.locator("#level").fill("256");
        page.locator("#lives").selectOption("5");
        page.getByRole(
                        AriaRole.CHECKBOX,
                        new Page.GetByRoleOptions().setName("Inky").setExact(true))
                .uncheck();
        page.reload();
        assertThat(page.locator(".player-level")).hasText("256");
        assertThat(page.locator(".player-lives")).hasText("5");
        bench.run("print(ghosts().map((one) => one.name).join())");
        assertThat(page.locator(".output samp")).hasText("blinky,pinky,clyde");
        assertAccessible(page);
    }

    @Test
    void everyMazeOnOfferPlays() {
        Bench bench = Bench.on(open("/play"));
        int ticks = 0;
        for (var maze : Api.json(TestServer.shared().api().get("/api/mazes"))) {
            page.locator("#maze").selectOption(maze.get("name").asText());
            assertThat(page.locator("[name=ghost]:checked"))
                    .hasCount(maze.path("ghosts").size());
            bench.write("stay(" + ++ticks + ")");
            bench.assertTicks(ticks);
            assertThat(bench.notices()).isEmpty();
        }
    }

    @Test
    void aLinksOwnMazeSurvivesThePickerUntilTheUsualWorldIsChosen() {
        Bench bench = Bench.on(open(link("{\"maze\":[\"#####\",\"# ..#\",\"#####\"],\"pac\":{\"x\":1,\"y\":1}}")));
        page.getByLabel("Seed").fill("7");
        bench.run("right(2)");
        assertThat(bench.verdict()).containsText("Board cleared");
        bench.button("Back to the usual world").click();
        bench.run("pac_game({ rules: 'arcade', level: 9 })");
        assertThat(page.locator(".player-level")).hasText("9");
    }

    @Test
    void aBadLinkSaysWhatIsWrong() {
        Bench bench = Bench.on(open(link("{\"rules\":")));
        assertThat(bench.notices()).containsText("could not be read");
        open(link("{\"maze\":\"nowhere\"}"));
        assertThat(bench.notices()).containsText("nowhere");
    }

    @Test
    void everyExampleRunsAndCanBeUndone() {
        Bench bench = Bench.on(open("/play"));
        bench.write("left(7)");
        assertThat(page.locator("#examples button")).hasCount(4);
        for (Locator example : page.locator("#examples button").all()) {
            example.click();
            bench.button("Run code").click();
            assertThat(bench.verdict()).hasAttribute("data-outcome", Pattern.compile("finished|cleared|caught"));
        }
        bench.button("Undo").click();
        bench.assertCode("left(7)");
        assertThat(page.locator("#rules")).hasValue("classroom");
    }

    @Test
    void codeRunAndMazeFitALaptopScreen() {
        Bench bench = Bench.on(open("/play"));
        for (Locator part : List.of(bench.lines().first(), bench.button("Run code"), page.locator(".player-maze"))) {
            assertThat(part).isInViewport(new IsInViewportOptions().setRatio(0.99));
        }
        bench.button("More").click();
        assertAccessible(page);
    }

    @Test
    void onAPhoneRunBringsTheMazeIntoView() {
        Page phone = newPage(new Browser.NewContextOptions()
                .setViewportSize(360, 640)
                .setHasTouch(true)
                .setIsMobile(true));
        Bench bench = Bench.at(phone, url("/play"));
        bench.button("Run code").tap();
        assertThat(phone.locator(".player-timeline")).isInViewport();
        Assertions.assertThat(phone.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(360);
        assertAccessible(phone);
    }

    private static String link(String world) {
        return "/play?world=" + URLEncoder.encode(world, StandardCharsets.UTF_8);
    }
}
