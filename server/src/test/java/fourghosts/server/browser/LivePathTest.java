package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import fourghosts.server.testing.BrowserTest;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LivePathTest extends BrowserTest {
    private Bench bench;

    @BeforeEach
    void openPlayground() {
        bench = Bench.on(open("/play"));
    }

    @Test
    void followsTheTypingWithoutAVerdict() {
        Request request = page.waitForRequest("**/api/runs", () -> bench.write("left(4) up(2)"));
        bench.assertTicks(6);
        Assertions.assertThat(request.postData()).contains("\"preview\":true");
        assertThat(bench.verdict()).hasCount(0);
    }

    @Test
    void halfTypedCodeShowsNoErrorAndKeepsThePath() {
        bench.write("left(4)");
        bench.assertTicks(4);
        page.waitForRequestFinished(() -> page.keyboard().insertText("\nup(1 +"));
        bench.assertTicks(4);
        assertThat(page.locator(".verdict, .cm-lintRange, .workbench-notices .notice"))
                .hasCount(0);
    }

    @Test
    void switchedOffItStaysOffAndSendsNoCode() {
        bench.button("Live path").click();
        bench.assertTicks(0);
        List<String> sent = new ArrayList<>();
        page.onRequest(request -> sent.add(request.postData()));
        page.reload();
        bench.run("left(4)");
        Assertions.assertThat(sent)
                .filteredOn(body -> body != null && body.contains("left"))
                .containsExactly("{\"code\":\"left(4)\"}");
    }

    @Test
    void whereTheServerForbidsItTheWorldIsShownWithoutItOrDriving() {
        page.route("**/api/runs", route -> {
            if (route.request().postData().contains("left")) {
                route.fulfill(new Route.FulfillOptions().setStatus(403).setBody("{}"));
            } else {
                route.resume();
            }
        });
        page.reload();
        Bench.on(page).assertTicks(0);
        assertThat(bench.button("Live path")).isHidden();
        assertThat(bench.button("Drive")).isHidden();
        assertThat(bench.notices()).isEmpty();
    }

    @Test
    void drivingWritesMergedStepsThatCanBeUndone() {
        bench.write("// Mine");
        bench.button("Drive").click();
        bench.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp");
        bench.button("Step up").click();
        bench.assertCode("// Mine\nleft(4)\nup(2)\n");
        bench.assertAtTick(6);
        assertAccessible(page);
        bench.press("Backspace", "ControlOrMeta+z");
        bench.button("Undo a step").click();
        bench.assertCode("// Mine\nleft(3)\n");
        bench.assertAtTick(3);
    }

    @Test
    void drivingLengthensOnlyAStatementOfItsOwn() {
        bench.write("for (const _ of [1, 2])\nleft(1)");
        bench.button("Drive").click();
        bench.press("ArrowLeft");
        bench.assertCode("for (const _ of [1, 2])\nleft(1)\nleft(1)\n");
        bench.write("right(1) left()");
        bench.button("Step left").click();
        bench.assertCode("right(1) left(2)");
    }

    @Test
    void drivingStopsOnceCaught() {
        bench.write("wait(60)");
        bench.button("Drive").click();
        assertThat(page.locator(".drive-pad")).containsText("Caught");
        bench.press("ArrowLeft");
        bench.assertCode("wait(60)");
    }
}
