package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.script.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeparatorTest {
    /** A § marks a space that becomes a semicolon. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "pac_game()§left(5)§up(6)§right(10)",
                "if (a) left(1)§else right(1)§up(1)",
                "for (let i = 0; i < 3; i++) { left(1)§right(1) }",
                "do left(1)§while (a) up(1)§down(1)",
                "left(1)§let a = 2",
                "with (a) left(1)§up(1)",
                "let a = tick()§left(a)",
                "left(1)§for (;;) break",
                "left(1)§{ up(1)§down(1) }",
                "left(1)§function f() { up(1)§return 2 }",
                "left(1)§class A extends f() { m() { up(1)§down(1) } }",
                "left(1)§++a",
                "left(1)§!a && up(1)",
                "left(1)§'ab'.split('').forEach(print)",
                "left(1)§/* note */ up(1)",
                "left(1)§here: up(1)§down(1)",
                "plan[0](1)§a.b.if(2)§a?.()§new A()§up(1)",
                "const f = () => left(1)§f()",
                "list.forEach(n => { left(n)§up(n) })",
                "x = {m() { left(1)§up(1) }, get a() { f()§return 1 }}",
                "switch (a) { case 1: left(1)§break; case b ? f() : g(): { up(1)§down(1) } }",
                "print(`a(1) b(2) ${(() => { f()§return `${g()}` })()}`)§left(1)",
                "if (a) /f() g/.test(b)§left(1)",
                "a = b(1) / 2; c(1)§d(2) / 3",
                "(function () { left(1)§up(1) })()§down(1)",
                "try { left(1)§up(1) } catch { f()§g() } finally { f()§g() }",
                "class A { static { f()§g() } #a = f(); m() { this.#a()§g() } }"
            })
    void aStatementMayFollowACall(String marked) {
        assertThat(Readers.script(marked.replace('§', ' ')).source()).isEqualTo(marked.replace('§', ';'));
    }

    @Test
    void callsNeedNoSpaceBetweenThem() {
        assertThat(Readers.script("left(1)up(2)\tdown(3)").source()).isEqualTo("left(1);up(2);\tdown(3)");
    }

    @Test
    void placesAreThoseOfTheCodeAsTyped() {
        String code = "\r\nleft(1)up(2)down(-3)";
        Script script = Readers.script(code);
        int column = script.source().indexOf("down") - 1;

        Problem problem = script.callAt("down", new Position(2, column)).argumentProblem(0, "No.");

        assertThat(Readers.underlined(code, problem)).isEqualTo("\r\nleft(1)up(2)down(⟦-3⟧)");
    }

    @Test
    void aWholeScriptOfCallsFitsOnOneLine() {
        Script script = Readers.script("up(1)".repeat(20_000));

        assertThat(script.source()).isEqualTo("up(1);".repeat(19_999) + "up(1)");
        assertThat(script.shape().commands()).isEqualTo(20_000);
    }
}
