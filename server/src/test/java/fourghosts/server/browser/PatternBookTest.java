package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import fourghosts.engine.goal.Goal;
import fourghosts.engine.solver.Budget;
import fourghosts.engine.solver.Command;
import fourghosts.engine.solver.Puzzle;
import fourghosts.engine.solver.Solution;
import fourghosts.engine.solver.Solver;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.server.testing.BrowserTest;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PatternBookTest extends BrowserTest {
    @Test
    void aLevelPlaysFromTheListAndThenFallsApartUnderTheSequelRules() {
        open("/patterns");
        assertThat(page.locator("tfoot")).containsText("3,333,360");
        assertAccessible(page);

        page.click("a:text-is('Level 9')");
        assertThat(page.locator(".cm-content")).containsText("level: 9");
        page.click("text=Skip to the end");
        assertThat(page.locator(".verdict")).containsText("cleared");
        assertAccessible(page);

        page.click("text=Try the Sequel rules");
        page.click("text=Skip to the end");
        assertThat(page.getByText("Why was I caught?")).isVisible();
        page.click("text=Show my last way out");
        assertThat(page.locator(".route-hint")).containsText("Your route is safe up to line");
    }

    @Test
    void anArcadeLevelFreshFromTheSolverPlaysInThePlayground() {
        World world = WorldReader.read(Map.of("rules", "arcade", "level", 5));
        var found = (Solution.Found) new Solver(1).solve(Puzzle.of(world, Goal.CLEAR), Budget.firstWithin(5_000_000));
        String moves = Command.of(found.moves()).stream().map(Command::code).collect(Collectors.joining("\n"));

        Bench bench = Bench.on(open("/play"));
        bench.run("pac_game({rules: 'arcade', level: 5})\n" + moves);
        assertThat(page.locator(".player-level")).hasText("5");
        page.getByLabel("Speed").selectOption("64");
        bench.assertAtTick(found.moves().size());
        assertThat(page.locator(".player-level")).hasText("6");
        assertThat(page.locator(".player-lives")).hasText(Pattern.compile("[34]"));
    }

    @Test
    void aRouteIsDrawnLegByLegForPrinting() {
        open("/patterns/1/print");
        assertThat(page.locator(".route-legs canvas").last()).hasAttribute("width", "1020");
        assertAccessible(page);
    }
}
