package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VerdictTest extends BrowserTest {
    private Bench bench;

    @BeforeEach
    void openPlayground() {
        bench = Bench.on(open("/play"));
    }

    private Locator withheld() {
        return page.locator(".verdict.visually-hidden");
    }

    @Test
    void theVerdictIsSpokenAtOnceButSeenOnlyWhenTheGameEnds() {
        bench.run("pac_game({ghosts: []}); wait(600)");
        assertThat(page.locator("[role=status] > .verdict.visually-hidden")).containsText("Finished");
        assertAccessible(page);
        bench.button("Skip to the end").press("Enter");
        bench.assertAtTick(2400);
        assertThat(withheld()).hasCount(0);
        assertThat(page.locator(".verdict-area")).isFocused();

        bench.run("left(2)");
        bench.assertAtTick(2);
        assertThat(withheld()).hasCount(0);
    }

    @Test
    void editingOrTabbingIntoTheVerdictUncoversIt() {
        bench.run("pac_game({ghosts: []}); wait(600)");
        bench.button("Skip to the end").press("Tab");
        assertThat(withheld()).hasCount(0);
        bench.button("Run code").click();
        assertThat(withheld()).hasCount(1);
        bench.write("left(1)");
        assertThat(page.locator(".verdict.outdated:not(.visually-hidden)")).isVisible();
    }

    @Test
    void aMistakeIsUnderlinedAndMendedWithOneClick() {
        bench.run("left(1)\nlefft(3)");
        assertThat(withheld()).hasCount(0);
        assertThat(bench.verdict()).containsText("Did you mean left?");
        assertThat(page.locator(".cm-lintRange-error")).hasText("lefft");
        assertAccessible(page);
        bench.verdict().getByRole(AriaRole.BUTTON).first().click();
        bench.assertCode("left(1)\nleft(3)");
        assertThat(page.locator(".cm-lintRange-error")).hasCount(0);
    }

    @Test
    void aMistakeOutOfSightIsScrolledTo() {
        bench.run("print(\"oops)\n" + "left(1)\n".repeat(100));
        assertThat(page.locator(".cm-error-line")).isInViewport();
        bench.button("Hide the result").click();
        assertThat(bench.verdict()).hasCount(0);
    }

    @Test
    void theUnderlineOffersTheFixToo() {
        bench.run("Left(3)");
        page.locator(".cm-lintRange-error").hover();
        page.locator(".cm-diagnosticAction").click();
        bench.assertCode("left(3)");
    }

    @Test
    void aWarningsFixFollowsItsLineThroughEdits() {
        bench.run("left(1)\nup");
        assertThat(bench.verdict()).containsText("Finished");
        bench.editor().press("ControlOrMeta+Home");
        page.keyboard().insertText("right(1)\n");
        bench.verdict().getByRole(AriaRole.BUTTON).first().click();
        assertThat(bench.lines().nth(2)).containsText("up(");
    }

    @Test
    void aBlankIsOneClickFromBeingFilled() {
        bench.run("left(1)\nright(????)");
        bench.button("Go to line 2").click();
        bench.press("2");
        bench.assertCode("left(1)\nright(2)");
    }

    @Test
    void aClickedLineGoesToItsFirstTickAndIsLit() {
        bench.run("left(4)\nup(3)\nleft(3)");
        bench.lines().nth(1).click();
        bench.assertAtTick(5);
        assertThat(page.locator(".cm-running-line")).hasText("up(3)");
        bench.press("ArrowDown", "Alt+Enter");
        bench.assertAtTick(8);
        assertThat(page.locator(".cm-running-line")).hasText("left(3)");
    }

    @Test
    void outputAppearsAtItsTickAsPlainText() {
        bench.run("print('<b>one</b>')\nleft(4)\nprint('two')");
        Locator printed = page.locator(".output samp");
        bench.timeline().press("Home");
        assertThat(printed).hasText(new String[] {"<b>one</b>"});
        bench.button("Skip to 1 later line").click();
        bench.assertAtTick(4);
        assertThat(printed).hasText(new String[] {"<b>one</b>", "two"});
        assertAccessible(page);
    }

    @Test
    void aCaptureLeadsToItsMoments() {
        var end = TestServer.shared().api().run("wait(60)").end();
        bench.run("wait(60)");
        assertThat(bench.verdict()).containsText(end.at("/capture/message").asText());
        bench.skipToVerdict();
        bench.button("Show the catch").click();
        bench.assertAtTick(end.at("/capture/tick").asInt());
        bench.verdict().getByText("last choice").click();
        bench.assertAtTick(end.at("/capture/committedTick").asInt());

        var hint = Api.json(TestServer.shared().api().post("/api/hints", Map.of("replay", end.get("replay"))));
        bench.button("Show my last way out").click();
        assertThat(page.locator(".route-hint")).hasText(hint.get("message").asText());
        bench.assertAtTick(hint.get("tick").asInt());
        assertAccessible(page);
    }
}
