package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fourghosts.server.testing.BrowserTest;
import org.junit.jupiter.api.Test;

class LessonPageTest extends BrowserTest {
    private static final String LESSON = "/lessons/ghost-vectors";
    private static final String SOLUTION = "left(5) up(6) right(10)";
    private static final int MOST_TABS = 80;

    @Test
    void theTaskEditorRunAndMazeAreAllInViewWithTypesetMaths() {
        Bench bench = Bench.at(page, url(LESSON));
        assertThat(page.locator(".maths.display math").first()).containsText("(x−a)2+(y−b)2");
        for (Locator part :
                new Locator[] {page.locator("#task"), bench.editor(), bench.button("Run code"), bench.timeline()}) {
            assertThat(part).isInViewport();
        }
        assertAccessible(page);
    }

    @Test
    void theOpeningLessonKeepsTargetsOffTheMazeUntilAskedFor() {
        Bench.at(page, url("/lessons/first-steps"));
        PlayerDriver player = new PlayerDriver(page);
        player.expectDrawn(PlayerDriver.PINKY, 11, 1);
        player.expectNotDrawn(PlayerDriver.PINKY, 6, 1);
        assertThat(player.part("status-key")).isHidden();
        player.setOverlay("Pinky", true);
        player.expectDrawn(PlayerDriver.PINKY, 6, 1);
        assertThat(player.part("status-key")).isVisible();
    }

    @Test
    void aTileAskedForByItsCoordinatesCannotBeTyped() {
        page.navigate(url("/lessons/coordinates"));
        assertThat(page.locator(".question")).containsText("Which tile is");
        assertThat(page.locator(".question input")).hasCount(0);
        assertAccessible(page);
    }

    @Test
    void aFirstVisitTransfersAtMost300Kilobytes() {
        Bench.at(page, url(LESSON));
        assertThat(page.locator(".maths math").first()).isVisible();
        Number bytes = (Number)
                page.evaluate("performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)");
        assertTrue(bytes.intValue() > 0 && bytes.intValue() <= 300_000, bytes + " bytes");
    }

    @Test
    void aDottedBoxExplainsItselfOnHoverFocusAndTap() {
        Page tablet = newPage(new Browser.NewContextOptions().setHasTouch(true).setViewportSize(820, 1180));
        Bench bench = Bench.at(tablet, url(LESSON));
        Locator note = tablet.getByRole(AriaRole.TOOLTIP);
        bench.button("left(5)").hover();
        assertThat(note).containsText("Five steps left");
        bench.button("up(6)").focus();
        assertThat(note).containsText("Six steps up");
        bench.button("pac_game()").tap();
        assertThat(note).containsText("Starts the game");
        assertAccessible(tablet);
        bench.press("Escape");
        assertThat(note).hasCount(0);
    }

    @Test
    void aMomentCanBeWatchedBeforeAnyRunAndLeavesTheCodeAlone() {
        Bench bench = Bench.at(page, url(LESSON));
        page.getByText("aim stays 4 tiles ahead").click();
        bench.assertAtTick(14);
        assertThat(bench.player()).containsText("(12, 11) + 4 × (1, 0) = (16, 11)");
        assertThat(bench.editor()).containsText("????");
        assertThat(bench.verdict()).hasCount(0);
    }

    @Test
    void theChecklistFollowsThePlayerAndAFailureSaysWhatIsMissing() {
        Bench bench = Bench.at(page, url(LESSON));
        Locator goals = page.getByLabel("Goals", new Page.GetByLabelOptions().setExact(true))
                .locator("li");
        bench.run("left(5) up(6) right(5)");
        assertThat(bench.verdict()).containsText("did not reach (18, 11)");
        assertThat(bench.verdict()).containsText("x is only 14");
        bench.timeline().press("End");
        assertThat(goals).hasClass(new String[] {"missed", "met"});

        bench.run(SOLUTION);
        page.getByText("The clock says 6.75 s").click();
        assertThat(goals).hasClass(new String[] {"met", "waiting"});
    }

    @Test
    void theMapKeepsTheBestResultThroughMorePractice() {
        open("/");
        assertThat(page.locator(".continue")).hasText("Start the first lesson");
        Bench.at(page, url(LESSON)).run("left(1)");
        open("/");
        page.getByText("Continue: Ghost vectors").click();

        Bench bench = Bench.on(page);
        bench.run(SOLUTION);
        bench.button("Solution").click();
        assertThat(page.getByRole(AriaRole.DIALOG)).containsText("right(10)");
        bench.press("Escape");
        bench.button("Practise again").click();
        assertThat(bench.editor()).containsText("????");
        bench.run("left(1)");

        open("/");
        assertThat(page.locator("[data-lesson=ghost-vectors]").getByLabel("3 of 3 stars"))
                .isVisible();
        assertThat(page.locator(".course-progress")).containsText("3 stars");
        assertAccessible(page);
    }

    @Test
    void aLessonCanBeFinishedByKeyboardAlone() {
        Bench bench = Bench.at(page, url(LESSON));
        tabTo(page.getByText("Skip to your task"));
        bench.press("Enter");
        tabTo(bench.button("Need a hint?"));
        bench.press("Enter");
        assertThat(page.locator(".hint")).containsText("1 of 3");
        tabTo(bench.editor());
        page.keyboard().type("10");
        bench.press("ControlOrMeta+Enter");
        assertThat(bench.verdict()).containsText("You did it!");
        bench.press("Escape");
        tabTo(bench.verdict().getByRole(AriaRole.LINK));
        bench.press("Enter");
        assertThat(page).not().hasURL(url(LESSON));
    }

    private void tabTo(Locator target) {
        for (int tabs = 0;
                tabs < MOST_TABS && !(Boolean) target.evaluate("it => it === document.activeElement");
                tabs++) {
            page.keyboard().press("Tab");
        }
        assertThat(target).isFocused();
    }
}
