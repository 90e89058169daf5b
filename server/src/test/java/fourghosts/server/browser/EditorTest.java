package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import fourghosts.server.testing.BrowserTest;
import java.nio.charset.StandardCharsets;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EditorTest extends BrowserTest {
    private Bench bench;

    @BeforeEach
    void openPlayground() {
        bench = Bench.on(open("/play"));
    }

    @Test
    void completesACommandWithItsBrackets() {
        bench.write("rig");
        assertThat(page.getByRole(AriaRole.LISTBOX)).containsText("right");
        page.getByRole(AriaRole.LISTBOX).getByText("rig").click();
        page.keyboard().type("2)");
        bench.assertCode("right(2)");
    }

    @Test
    void aLessonOffersOnlyItsOwnCommands() {
        Bench.on(open("/lessons/ghost-vectors")).write("\n");
        bench.press("Control+Space");
        assertThat(page.getByRole(AriaRole.LISTBOX)).containsText("left");
        assertThat(page.getByRole(AriaRole.LISTBOX)).not().containsText("towards");
        assertAccessible(page);
    }

    @Test
    void theEditorCanTakeOverTheSideColumn() {
        double before = bench.editor().boundingBox().width;
        bench.choose("Wide editor");
        Assertions.assertThat(bench.editor().boundingBox().width).isGreaterThan(before * 1.5);
        assertAccessible(page);
    }

    @Test
    void explainsACommandOnHover() {
        bench.write("wait(2)");
        bench.editor().getByText("wait").hover();
        assertThat(page.locator(".command-card")).containsText("wait(seconds)");
    }

    @Test
    void tabVisitsEachBlankAndThenLeavesTheEditor() {
        bench.write("// ????\nleft(????)\nup(????)");
        bench.press("ControlOrMeta+Home", "Tab", "4", "Tab", "3", "Tab");
        bench.assertCode("// ????\nleft(4)\nup(3)");
        assertThat(bench.button("Run code")).isFocused();
    }

    @Test
    void typingAtABlankFillsIt() {
        bench.write("left(????)\nup(????)");
        bench.press("ArrowLeft", "3");
        page.locator(".cm-blank").click();
        bench.press("4");
        bench.assertCode("left(4)\nup(3)");
    }

    @Test
    void runsFromTheKeyboardWithoutAddingALine() {
        bench.write("left(2)");
        bench.press("ControlOrMeta+Enter");
        assertThat(bench.verdict()).containsText("2 ticks");
        bench.assertCode("left(2)");
    }

    @Test
    void tellsTabletsToLeaveTheTextAlone() {
        assertThat(bench.editor()).hasAttribute("spellcheck", "false");
        assertThat(bench.editor()).hasAttribute("autocorrect", "off");
        assertThat(bench.editor()).hasAttribute("autocapitalize", "off");
    }

    @Test
    void remembersTheTextSize() {
        bench.button("More").click();
        page.getByLabel("Text size").selectOption("Huge");
        page.reload();
        assertThat(bench.editor()).hasCSS("font-size", "26px");
    }

    @Test
    void opensTheFileThatItDownloaded() {
        String code = "print(\"é 👻 #%\")\nleft(1)";
        bench.write(code);
        Download download = page.waitForDownload(() -> bench.choose("Download the code"));
        Assertions.assertThat(download.suggestedFilename()).endsWith(".js");
        bench.write("up(1)");
        page.waitForFileChooser(() -> bench.choose("Open a file")).setFiles(download.path());
        bench.assertCode(code);
    }

    @Test
    void opensAWindowsFileAndNamesWhatIsWrongWithOthers() {
        openFile("\uFEFFleft(1)\r\nup(2)".getBytes(StandardCharsets.UTF_8));
        bench.assertCode("left(1)\nup(2)");
        openFile("down(1)".getBytes(StandardCharsets.UTF_16LE));
        assertThat(bench.notices()).containsText("UTF-8");
        openFile(new byte[100_001]);
        assertThat(bench.notices()).containsText("100 kB");
        openFile(new byte[0]);
        assertThat(bench.notices()).containsText("empty");
        bench.assertCode("left(1)\nup(2)");
    }

    private void openFile(byte[] content) {
        page.locator("input[type=file]").setInputFiles(new FilePayload("mine.js", "text/javascript", content));
    }
}
