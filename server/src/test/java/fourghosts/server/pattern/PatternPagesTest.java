package fourghosts.server.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.solver.Command;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatternPagesTest {
    private static final ShippedBook BOOK = ShippedBook.load();

    private final Api api = TestServer.shared().api();

    private int scoreOf(PatternPage page) {
        return api.run(page.code()).end().path("score").asInt();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9, 18, 200})
    void aLevelsCodeIsPerfectByItselfAndIsCaughtUnderTheSequelRules(int number) {
        LevelEntry level = BOOK.level(number);
        assertThat(scoreOf(PatternPage.underArcadeRules(BOOK, level))).isEqualTo(level.possible());
        assertThat(api.run(PatternPage.underSequelRules(level).code())
                        .end()
                        .path("outcome")
                        .asText())
                .isEqualTo("caught");
    }

    @Test
    void theKillScreensCodeWinsItsSixthLifeOnTheLevelBefore() {
        assertThat(scoreOf(PatternPage.underArcadeRules(BOOK, BOOK.killScreen())))
                .isEqualTo(12_600 + 6_760);
    }

    @Test
    void thePrintedLegsHoldEveryCommandAndEachLifeEndsOne() {
        LevelEntry first = BOOK.level(1);
        assertThat(RouteSheet.of(first).legs().stream()
                        .flatMap(leg -> List.of(leg.commands().split(" ", -1)).stream()))
                .isEqualTo(Command.of(first.pattern().moves()).stream()
                        .map(Command::code)
                        .toList());
        assertThat(RouteSheet.of(BOOK.killScreen()).legs())
                .filteredOn(RouteSheet.Leg::endsLife)
                .hasSize(6);
    }

    @Test
    void theBookCanBeDownloadedAndHasOnlyItsOwnLevels() {
        assertThat(api.get("/patterns/perfect-game.js").body()).isEqualTo(BOOK.script());
        assertThat(List.of("0", "257", "one", "257/print"))
                .allSatisfy(path ->
                        assertThat(api.get("/patterns/" + path).statusCode()).isEqualTo(404));
    }
}
