package fourghosts.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Move;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptWriterTest {
    private static List<Move> moves(String letters) {
        return letters.chars()
                .mapToObj(letter -> Move.at("ULDRS".indexOf(letter)))
                .toList();
    }

    @Test
    void aShortScriptHasOneCommandOnEachLine() {
        assertThat(ScriptWriter.plain(moves("LLLSU"))).isEqualTo("left(3);\nstay(1);\nup(1);\n");
        assertThat(ScriptWriter.plain(List.of())).isEmpty();
    }

    @Test
    void aLongScriptHasSixOnEachLine() {
        assertThat(ScriptWriter.plain(moves("LR".repeat(9))))
                .isEqualTo("left(1); right(1); left(1); right(1); left(1); right(1);\n".repeat(3));
    }

    @Test
    void commandsThatRepeatBecomeALoop() {
        assertThat(new ScriptWriter(Command::code).withLoops(moves("L" + "DRR".repeat(3) + "U")))
                .isEqualTo("""
            left(1);
            for (let i = 0; i < 3; i++) {
              down(1);
              right(2);
            }
            up(1);
            """);
    }
}
