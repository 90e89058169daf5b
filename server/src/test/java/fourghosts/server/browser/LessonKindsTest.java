package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import fourghosts.engine.Direction;
import fourghosts.engine.Tile;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.TaskKind;
import fourghosts.lessons.predict.Question;
import fourghosts.server.course.SampleLessons;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Completes the course's first lesson of each kind, and works the controls that only some kinds have. */
class LessonKindsTest extends BrowserTest {
    private static Course course;
    private static TestServer server;

    @BeforeAll
    static void serve(@TempDir Path data) throws IOException {
        course = Course.builtIn().plus(Course.read(SampleLessons.FOLDER));
        server = new TestServer(Database.inFolder(data), course);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @EnumSource
    void aLessonOfEachKindCanBeCompleted(TaskKind kind) {
        Lesson lesson = course.lessons().stream()
                .filter(each -> each.kind() == kind)
                .findFirst()
                .orElseThrow();
        Bench bench = new Bench(page);
        switch (kind) {
            case PREDICT -> answerAll(bench, round(lesson, () -> page.navigate(address(lesson))));
            case ORDER -> sort(show(lesson), lesson.solution().text());
            default -> show(lesson).run(lesson.solution().text());
        }
        assertThat(bench.verdict()).containsText("You did it!");
        assertThat(bench.verdict().getByLabel("3 of 3 stars")).isVisible();
    }

    @Test
    void aWrongPredictionIsExplainedAndBringsANewRound() {
        Lesson lesson = SampleLessons.get("predict");
        Bench bench = new Bench(page);
        Question tie = round(lesson, () -> page.navigate(address(lesson))).get(0);
        assertThat(page.locator(".question")).containsText(tie.prompt());
        assertAccessible(page);
        Direction heading = tie.run().at(0).ghost(requireNonNull(tie.ghost())).heading();
        bench.button(heading.opposite().toString()).click();
        assertThat(bench.verdict()).containsText("A ghost never turns straight back.");
        assertAccessible(page);

        answerAll(bench, round(lesson, () -> bench.button("Try a new question").click()));
        assertThat(bench.verdict()).containsText("You did it!");
    }

    @Test
    void linesCanBeDraggedAndStayWhereTheyWerePut() {
        Bench bench = show(SampleLessons.get("order"));
        Locator lines = page.locator(".line-sorter code");
        lines.last().dragTo(lines.first(), new Locator.DragToOptions().setTargetPosition(5, 1));
        assertThat(lines.first()).hasText("right(2)");
        assertAccessible(page);
        page.reload();
        assertThat(lines.first()).hasText("right(2)");
        bench.button("Run code").click();
        assertThat(bench.verdict()).containsText("left to eat");
    }

    @Test
    void aMomentOfTheSolutionOpensOnlyAfterPassing() {
        Lesson lesson = SampleLessons.get("catch");
        Bench bench = show(lesson);
        assertThat(page.locator(".moment")).isDisabled();
        bench.run(lesson.solution().text());
        page.locator(".moment").click();
        bench.assertAtTick(9);
    }

    private Bench show(Lesson lesson) {
        return Bench.at(page, address(lesson));
    }

    private static String address(Lesson lesson) {
        return server.url("/lessons/" + lesson.id());
    }

    /** The round that the page asks for, with the answers that it is not told. */
    private List<Question> round(Lesson lesson, Runnable start) {
        String asked = page.waitForRequest("**/rounds/*", start).url();
        int number = Integer.parseInt(asked.substring(asked.lastIndexOf('/') + 1));
        return requireNonNull(lesson.quiz()).round(number).questions();
    }

    private void answerAll(Bench bench, List<Question> questions) {
        for (int i = 0; i < questions.size(); i++) {
            if (i > 0) {
                bench.button("Next question").click();
            }
            assertThat(page.locator(".question")).containsText(questions.get(i).prompt());
            Object answer = questions.get(i).answer();
            if (answer instanceof Tile tile) {
                // The maze changes size for a question, and its measurements follow when it is next painted.
                page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
                new PlayerDriver(page).clickTile(tile.x(), tile.y());
            } else if (answer instanceof Direction) {
                bench.button(answer.toString()).click();
            } else {
                page.getByLabel("Answer", new Page.GetByLabelOptions().setExact(true))
                        .fill(answer.toString());
                bench.button("Check").click();
            }
        }
    }

    private void sort(Bench bench, String solution) {
        List<String> wanted = solution.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        Locator rows = page.locator(".line-sorter li");
        for (int place = 0; place < wanted.size(); place++) {
            List<String> lines =
                    rows.allTextContents().stream().map(String::strip).toList();
            for (int at = place + lines.subList(place, lines.size()).indexOf(wanted.get(place)); at > place; at--) {
                rows.nth(at).locator("button").first().click();
            }
        }
        bench.button("Run code").click();
    }
}
