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

    @Test
    void aMistakeIsUnderlinedAndMendedWithOneClick() {
        bench.run("left(1)\nlefft(3)");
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
