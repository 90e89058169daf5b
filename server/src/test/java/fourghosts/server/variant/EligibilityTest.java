package fourghosts.server.variant;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.world.World;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EligibilityTest {
    private static final String GOAL = "goal: [{reach: [21, 5]}, {dots: 10}]\n";

    private static Optional<String> objection(String settings, String solution, String starter) {
        return Eligibility.objection(VariantMakerTest.lesson(World.classic(), settings, solution, starter));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "task: Eat 10 dots and get to the flag.",
                "hints: [Watch where Pinky aims., Count the steps.]",
                "stars: [{ticks: 40}, {commands: 6}]"
            })
    void whatHoldsInAnyWorldAllowsVariants(String settings) {
        assertThat(objection(GOAL + settings, "pac_game() left(3) up(2)", "pac_game() left(????) up(2)"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            task: Go left first.                     | The task says “left”
            task: Get to (21, 5).                    | The task says “(21, 5)”
            task: Eat 12 dots.                       | The task says “12”
            hints: [Look., It takes three steps.]    | Hint 2 says “three steps”
            hints: [Use the tunnel.]                 | Hint 1 says “tunnel”
            try: Head ↑                              | The text says “↑”
            hidden: [{pac: random}]                  | more than one world
            stars: [{uses: loop}]                    | more than a route
            claims: [{bumps: 0}]                     | about this world
            """)
    void whatHoldsOnlyInThisWorldRulesThemOut(String settings, String reason) {
        assertThat(objection(GOAL + settings, "left(3)", "")).get().asString().contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            while (can_go("left")) left() | ''                    | more than a list of moves
            left(3) up(2)                 | left(3)               | starter fits only this world
            left(3)                       | left(????) // go west | The starter says “west”
            """)
    void soDoesCodeThatCannotBeCarriedOver(String solution, String starter, String reason) {
        assertThat(objection(GOAL, solution, starter)).get().asString().contains(reason);
    }
}
