package fourghosts.server.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuietCodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "const plan = [left, up]\nplan[0](2)",
                "const moves = {left, right, up: up}\nmoves.left(1)",
                "let time = 2\nif (time) left(time * 2)",
                "score = 0\nscore = score + 1\nprint(score)",
                "function f(dots, {pac}) { return dots.length + pac.x } f([], {})",
                "[1].forEach(level => print(level + 1))",
                "for (const ghost of ghosts()) print(ghost.x)",
                "for (const [level, {mode}] of []) print(level + 1, mode.x)",
                "for (level of [1]) print(level + 1)",
                "for (let tile in {}) print(tile)",
                "const f = function tick(n) { return tick.length }",
                "class steps {}\nprint(steps.length)",
                "const f = (a, ...dots) => dots.length",
                "const f = ({time = 1}) => time + 1",
                "try { left(1) } catch (mode) { print(mode) }",
                "const [left, right] = [1, 2]\nif (left < right) up(1)",
                "const plan = {targets: [], X: 1}\nprint(plan.targets, plan.X)",
                "const found = JSON.parse('{\"lengths\": 1}')\nprint(found.lengths)",
                "const best = {}\nbest.Score = 1\nprint(best.Score, Math.E, Promise.prototype.catch)",
                "left = 5\nright(left)",
                "if (typeof towards === 'function') left(1)",
                "const move = can_go('up') ? up : left\nif (move === left) move(1)",
                "const chosen = null\nconst move = chosen || left\nmove(1)",
                "left.call(null, 1)\nprint(left.name)",
                "const state = {dots: [], pac: 1}\nprint(state.dots.length, state.pac + 1)",
                "let node\nconst queue = [1]\nwhile (node = queue.pop()) left(node)",
                "let node = {}\nwhile (node = node.parent) left(1)",
                "let m\nif (m = /a/.exec('a')) left(1)",
                "let n\nif ((n = tick()) > 1) left(1)",
                "if ([1].some(n => n > 0)) left(1)",
                "const d = 1\nprint(d ^ 2)",
                "do { left(1) } while (tick() < 2);\n{ up(1) }",
                "let i = 0\nwhile (i++ < 3);\nleft(i)",
                "if (tick() > 1)\n  left(1)\nelse\n  up(1)\ndown(1)",
                "for (let i = 0; i < 2; i++)\n  left(1)\nup(1)",
                "function spare() {}\nleft(1)",
                "go(left, 2)",
                "class Bot { left = 1; score() { return this.left * 2 } }\nnew Bot().score()",
                "switch (left) { case left: up(1) }",
                "time: for (;;) { break time }",
                "const dir = {left: 1}\nprint(dir.left * 2, 3 * dir.left)"
            })
    void reasonableCodeGetsNoWarning(String code) {
        assertThat(Readers.script(code).warnings()).isEmpty();
    }

    @Test
    void warningsStopAtTen() {
        assertThat(Readers.script("left\n".repeat(50)).warnings()).hasSize(10);
    }
}
