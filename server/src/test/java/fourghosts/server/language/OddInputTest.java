package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.script.Problem;
import fourghosts.server.language.source.Code;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddInputTest {
    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "{", "f(", "`${", "!", "a=", "a=>", "if(a)", "a?b:", "1+", "a.", "new "})
    void nestingWithoutEndGetsAClearMessage(String level) {
        Problem problem = Readers.problem("left(1);\n" + level.repeat(99_000 / level.length()) + "a");

        assertThat(problem.message()).isEqualTo(Messages.LANGUAGE.text("syntax.too-deep"));
        assertThat(problem.line()).isEqualTo(2);
    }

    @Test
    void nestingUpToTheLimitIsRead() {
        int depth = Code.DEEPEST_NESTING - 1;

        assertThat(Readers.script("left(" + "(".repeat(depth) + "1" + ")".repeat(depth) + ")")
                        .shape()
                        .commands())
                .isEqualTo(1);
    }

    @Test
    void placesCountUtf16UnitsAndEveryKindOfLineEnd() {
        Problem problem = Readers.problem("\ufeffleft(1)\r\nup(1)\rprint('😀') up(2");

        assertThat(List.of(String.valueOf(problem.line()), String.valueOf(problem.column())))
                .containsExactly("3", "15");
    }

    @Test
    void aLongNameIsCutShortInTheMessage() {
        assertThat(Readers.problem("mark(1 " + "x".repeat(5000) + ")").message())
                .hasSizeLessThan(120)
                .endsWith("…");
    }
}
