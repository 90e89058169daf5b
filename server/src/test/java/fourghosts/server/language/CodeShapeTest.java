package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.CodeShape.Feature;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeShapeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¬', textBlock = """
          left(1) /* for (;;) if (a) */ print("while (a && b) [1]")   §
          for (let i = 0; i < 2; i++) left(i)                         § loop for-loop
          while (tick() < 2) left(1) do up(1) while (false)           § loop while-loop
          for (const n of [1]) while (tick() < n) left(1)             § loop for-loop while-loop nested-loop list
          function f() { left(1) } f()                                § function
          function f(n) { left(n) }                                   §
          function f() { f() }                                        §
          function f() { g() } function g() { left(1) }               §
          const f = n => left(n); f(1)                                § function parameter
          function f(n = 1) { left(n) } f()                           § function parameter
          function f({x}) { left(x) } f(pac())                        § function parameter
          ghost_brain("blinky", state => state.pac)                   § function parameter
          function aim(state) { return state.pac } ghost_brain("blinky", aim) § function parameter
          const bot = {play() { left(1) }}; bot.play()                § function variable
          function f(n) { if (n) f(n - 1) } f(2)                      § function parameter condition recursion
          function f() { g() } function g() { f() } f()               § function recursion
          function f() { g() g() } function g() { left(1) } f() g()   § function
          left(tick() ? 1 : 2)                                        § condition
          switch (mode()) { default: left(1) }                        § condition
          if (!can_go("up")) left(1)                                  § condition logic
          print(can_go("up") || can_go("left"))                       § logic
          let n = 2; left(n)                                          § variable
          n = 2; left(n)                                              § variable
          const {x} = pac(); left(x)                                  § variable
          let n = 2; left(2)                                          §
          """)
    void featuresAreThoseWrittenAndUsed(String code, @Nullable String expected) {
        List<String> features = expected == null ? List.of() : List.of(expected.split(" "));

        assertThat(Readers.script(code).shape().features())
                .map(Feature::toString)
                .containsExactlyInAnyOrderElementsOf(features);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¬', textBlock = """
          pac_game() left(5) up(6) right(10)                          § 3 § 3
          for (let i = 0; i < 9; i++) { left(1); right(1); }          § 2 § 3
          left(1), up(1);;; // down(1)                                § 2 § 1
          print("left(1) up(1)")                                      § 1 § 1
          if (can_go("up")) { up(1) } else { left(1) }                § 3 § 3
          do { left(1) } while (false)                                § 1 § 2
          try { left(1) } catch (e) { up(1) }                         § 2 § 3
          function left() { up(1) } left() left()                     § 1 § 4
          function f(left) { left(1) } left(1) a.left(1)              § 1 § 4
          """)
    void commandsAndStatementsAreCountedAsWritten(String code, int commands, int statements) {
        CodeShape shape = Readers.script(code).shape();

        assertThat(List.of(shape.commands(), shape.statements())).containsExactly(commands, statements);
    }

    @Test
    void namesLeaveOutFieldsCommentsAndStrings() {
        CodeShape shape = Readers.script("const p = pac() // dots()\nprint({up: p.steps}, 'towards')")
                .shape();

        assertThat(shape.names()).containsExactlyInAnyOrder("p", "pac", "print");
    }
}
