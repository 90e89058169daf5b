package fourghosts.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a fresh browser, and fails it on a script error, a breach of the security policy or an outside request. */
public abstract class BrowserTest {
    private static final Pattern OURS = Pattern.compile(
            "(data|blob|about):.*|https?://(127\\.0\\.0\\.1|localhost|" + Chromium.SCHOOL_HOST + ")[:/].*");

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    protected Page page;

    @BeforeEach
    final void openBrowser() {
        page = newPage();
    }

    @AfterEach
    final void closeBrowsers() {
        contexts.forEach(BrowserContext::close);
        assertThat(faults).isEmpty();
    }

    protected String url(String path) {
        return TestServer.shared().url(path);
    }

    protected Page open(String path) {
        page.navigate(url(path));
        return page;
    }

    /** Another person's laptop, with its own cookies and storage. */
    protected Page newPage() {
        return newPage(new Browser.NewContextOptions().setViewportSize(1366, 768));
    }

    protected Page newPage(Browser.NewContextOptions options) {
        BrowserContext context = Chromium.shared().newContext(options);
        contexts.add(context);
        context.setDefaultTimeout(Chromium.PATIENCE_MILLIS);
        context.onWebError(error -> faults.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        context.onRequest(request -> {
            if (!OURS.matcher(request.url()).matches()) {
                faults.add("Outside request: " + request.url());
            }
        });
        return context.newPage();
    }

    /** Runs axe on the page as it stands, in dark and in light. */
    protected static void assertAccessible(Page page) {
        for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            // Colours caught in mid-transition would be judged as they are.
            page.evaluate("document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish())");
            List<String> violations = new AxeBuilder(page)
                    .analyze().getViolations().stream()
                            .flatMap(rule -> rule.getNodes().stream().map(node -> rule.getId() + ": " + node.getHtml()))
                            .toList();
            assertThat(violations).as("%s in %s", page.url(), scheme).isEmpty();
        }
    }
}
