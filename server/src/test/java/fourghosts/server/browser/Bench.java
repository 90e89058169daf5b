package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;

/** The editor, Run, verdict and player on a page, as a learner uses them. */
record Bench(Page page) {
    /** Waits until the world is on show. */
    static Bench on(Page page) {
        Bench bench = new Bench(page);
        assertThat(bench.player()).hasAttribute("data-shows", Pattern.compile("run|preview"));
        return bench;
    }

    static Bench at(Page page, String url) {
        page.navigate(url);
        return on(page);
    }

    Locator editor() {
        return page.getByRole(
                AriaRole.TEXTBOX, new Page.GetByRoleOptions().setName("Code").setExact(true));
    }

    Locator lines() {
        return page.locator(".cm-line");
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator verdict() {
        return page.locator(".verdict");
    }

    Locator notices() {
        return page.locator(".workbench-notices");
    }

    Locator player() {
        return page.locator(".player");
    }

    Locator timeline() {
        return page.getByLabel("Timeline");
    }

    void write(String code) {
        editor().press("ControlOrMeta+a");
        page.keyboard().insertText(code);
    }

    void run(String code) {
        write(code);
        button("Run code").click();
        assertThat(page.locator(".verdict:not(.outdated)")).isVisible();
    }

    /** Goes to the end of the game that is playing, which uncovers its verdict. */
    void skipToVerdict() {
        timeline().press("End");
        assertThat(page.locator(".verdict:not(.visually-hidden)")).isVisible();
    }

    void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    void choose(String menuItem) {
        button("More").click();
        button(menuItem).click();
    }

    void assertCode(String code) {
        assertThat(lines()).hasText(code.split("\n", -1));
    }

    /** How long the game on show is. */
    void assertTicks(int ticks) {
        assertThat(timeline()).hasAttribute("max", String.valueOf(ticks));
    }

    void assertAtTick(int tick) {
        assertThat(timeline()).hasValue(String.valueOf(tick));
    }
}
