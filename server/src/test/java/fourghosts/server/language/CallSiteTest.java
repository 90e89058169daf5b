package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class CallSiteTest {
    private static CallSite call(String code, String command) {
        return Readers.script(code).callAt(command, new Position(1, 1));
    }

    @Test
    void anArgumentIsFoundPastNestedCommas() {
        String code = "steps([1, 2], f(3, 4),)";

        assertThat(Readers.underlined(code, call(code, "steps").argumentProblem(1, "No.")))
                .isEqualTo("steps([1, 2], ⟦f(3, 4)⟧,)");
    }

    @Test
    void aMissingArgumentUnderlinesTheCall() {
        assertThat(Readers.underlined("go().x", call("go().x", "go").argumentProblem(0, "No.")))
                .isEqualTo("⟦go()⟧.x");
    }

    @Test
    void plainArgumentsCanBeReplaced() {
        Fix fix = Objects.requireNonNull(call("left(-3) up(1)", "left").replaceCall("right(3)"));

        assertThat(fix.label()).isEqualTo("Change to right(3)");
        assertThat(Readers.fixed("left(-3) up(1)", fix)).isEqualTo("right(3) up(1)");
    }

    @Test
    void aLearnersSumIsNeverReplaced() {
        CallSite call = call("left(2 - 5)", "left");

        assertThat(call.replaceArgument(0, "3")).isNull();
        assertThat(call.replaceCall("right(3)")).isNull();
    }

    @Test
    void aCallByAnotherNameIsUnderlinedWholeWithNoFix() {
        CallSite call = call("plan[0](-2)", "left");

        assertThat(Readers.underlined("plan[0](-2)", call.argumentProblem(0, "No.")))
                .isEqualTo("⟦plan[0](-2)⟧");
        assertThat(call.replaceCall("right(2)")).isNull();
    }

    @Test
    void anUnknownPlaceStaysUnknown() {
        Problem problem = Readers.script("left(1)").callAt("left", null).argumentProblem(0, "No.");

        assertThat(problem).isEqualTo(Problem.of(Problem.Kind.ARGUMENT, "No."));
    }
}
