package fourghosts.server.bench;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.LoadState;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.server.testing.Chromium;
import fourghosts.server.testing.ServerProcess;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The lesson page in Chromium, timed by its own clock. */
final class PageSection implements Section {
    private static final int TIMES = 15;
    private static final int SLOWED = 4;
    private static final int BITS_A_SECOND = 1_600_000;
    private static final int LATENCY_MILLIS = 150;

    /** Notes when the player has drawn something new, which it does in the animation frame that changes its attributes. */
    private static final String STOPWATCH = """
            for (const kind of ["click", "keydown"]) addEventListener(kind, (e) => (window.acted = e.timeStamp), true);
            new MutationObserver(() => {
              const shows = document.querySelector(".player")?.dataset.shows;
              const showing = shows && shows + " " + document.querySelector("[aria-label=Timeline]").max;
              if (showing && showing !== window.showing) Object.assign(window, {showing, drawn: performance.now()});
            }).observe(document, {subtree: true, attributeFilter: ["data-shows", "max"]});
            """;

    private String origin;

    @Override
    public void measure(Table table) throws Exception {
        try (var server = new ServerProcess()) {
            origin = server.api().origin();
            Timings.of(2_000, new RunClient(origin)::runLesson);
            Thread.sleep(RunsSection.SETTLING.toMillis());
            typeAndRun(table, 1, "", 50);
            typeAndRun(table, SLOWED, ", CPU slowed " + SLOWED + " times", 150);
            loadSlowly(table);
        }
    }

    private void typeAndRun(Table table, int slowing, String condition, int target) {
        try (Page page = newPage()) {
            openLesson(page, Workloads.LESSON);
            command(page, "Emulation.setCPUThrottlingRate", Map.of("rate", slowing));
            var paths = new Timings();
            var runs = new Timings();
            page.locator(".cm-content").press("ControlOrMeta+a");
            page.keyboard().insertText("left(5) up(6) right(10) stay(19)");
            for (int round = 0; round < TIMES; round++) {
                changeLastDigit(page, 2 + round % 4);
                paths.addMillis(untilDrawn(page, "preview"));
            }
            for (int round = 0; round < TIMES; round++) {
                changeLastDigit(page, 2 + round % 4);
                page.waitForTimeout(400);
                page.click("button:has-text('Run code')");
                runs.addMillis(untilDrawn(page, "run"));
            }
            table.add(Row.within("Run pressed to first frame drawn" + condition, runs.median(), target));
            table.add(Row.within("Keystroke to live path drawn" + condition, paths.median(), target));
        }
    }

    /** It changes the game's length, by which the stopwatch knows the new picture. */
    private static void changeLastDigit(Page page, int digit) {
        Stream.of("End", "ArrowLeft", "Shift+ArrowLeft").forEach(page.locator(".cm-content")::press);
        page.waitForTimeout(300);
        page.keyboard().press(String.valueOf(digit));
    }

    private void loadSlowly(Table table) {
        List<String> lessons = Course.builtIn().lessons().stream()
                .filter(lesson -> lesson.quiz() == null)
                .map(Lesson::id)
                .toList();
        var first = new Timings();
        var next = new Timings();
        double kilobytes = 0;
        for (int visit = 0; visit < 3; visit++) {
            try (Page page = newPage()) {
                command(
                        page,
                        "Network.emulateNetworkConditions",
                        Map.of(
                                "offline",
                                false,
                                "latency",
                                LATENCY_MILLIS,
                                "downloadThroughput",
                                BITS_A_SECOND / 8,
                                "uploadThroughput",
                                BITS_A_SECOND / 16));
                first.addMillis(openLesson(page, Workloads.LESSON));
                page.waitForLoadState(LoadState.NETWORKIDLE);
                kilobytes = number(
                        page,
                        "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0) / 1000");
                next.addMillis(openLesson(page, lessons.get(lessons.indexOf(Workloads.LESSON) + 1 + visit)));
            }
        }
        table.add(Row.within("Lesson page usable at 1.6 Mbit/s and 150 ms: first visit", first.median(), 2_500));
        table.add(Row.within("The same: the next lesson", next.median(), 600));
        table.add(Row.of("The same: transferred on a first visit", Row.number(kilobytes) + " kB")
                .target("300 kB", kilobytes <= 300));
    }

    private static Page newPage() {
        Page page = Chromium.shared().newPage(new Browser.NewPageOptions().setViewportSize(1366, 768));
        page.addInitScript(STOPWATCH);
        return page;
    }

    /** Returns when the maze was drawn, by which time the editor is there too. */
    private double openLesson(Page page, String id) {
        page.navigate(origin + "/lessons/" + id);
        await(page, "window.drawn");
        return number(page, "drawn");
    }

    private static double untilDrawn(Page page, String shown) {
        await(page, "drawn > acted && showing.startsWith('" + shown + "')");
        return number(page, "drawn - acted");
    }

    /** Asks seldom, to leave the cores to the page. */
    private static void await(Page page, String condition) {
        page.waitForCondition(() -> {
            page.waitForTimeout(200);
            return (Boolean) page.evaluate("Boolean(" + condition + ")");
        });
    }

    private static double number(Page page, String expression) {
        return ((Number) page.evaluate(expression)).doubleValue();
    }

    private static void command(Page page, String name, Map<String, Object> parameters) {
        CDPSession session = page.context().newCDPSession(page);
        session.send("Network.enable");
        session.send(name, new Gson().toJsonTree(parameters).getAsJsonObject());
    }
}
