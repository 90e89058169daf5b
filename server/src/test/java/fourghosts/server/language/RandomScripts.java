package fourghosts.server.language;

import java.util.List;
import java.util.Random;

/** Makes JavaScript full of the things that look like two calls on a line and are not. */
final class RandomScripts {
    /** S is a statement, E an expression, # the depth, and ~ a space, a line break or a comment. */
    private static final List<String> STATEMENTS = List.of(
            "f(E);",
            "f(E)\n",
            "x = E;",
            "{~S~S~}",
            "if (E)~S",
            "if (E)~S~else~S",
            "while (E)~S",
            "{ do~S~while (E)~S }",
            "for (var i = 0; E; i++)~S",
            "for (var k of [E])~S",
            "{ function g(a, b = E)~{~S~} }",
            "{ function* g()~{ yield (E)\nS } }",
            "{ async function g()~{ for await (k of (E))~S } }",
            "switch (E)~{ case E:~S~default:~S~}",
            "try {~S~} catch (e)~{~S~} finally {~S~}",
            "{ class A extends f(E)~{ m(a)~{~S~} static n()~{} get o()~{} } }",
            "{ class B { a = f(E)\nb()~{} static { S } } }",
            "{ let {a, b = f(E)} = E; }",
            "{ label#:~{~S~} }",
            "{ {}~/f() g/.test(E); }",
            "{ function h()~{}~/f() g/.test(E); }",
            "throw (E);",
            ";");

    private static final List<String> EXPRESSIONS = List.of(
            "f(E)",
            "f(E)~(E)",
            "f(E)~[E]",
            "f(E)~.g(E)",
            "f?.(E)",
            "a.if(E)~/ 2",
            "f(E)~in~E",
            "f(E)~instanceof~g",
            "f(E)~/~g(E)~/~2",
            "(E)",
            "f(E)~?~E~:~E",
            "[E,~E]",
            "({a:~E, m(b)~{~S~}, class: 1, if(c)~{}, get d()~{}})",
            "`f() g() ${E} h() i`",
            "f(E)~`g() h`",
            "(function (a)~{~S~})",
            "((a) =>~{~S~})",
            "(async (a) =>~E)",
            "new F(E)",
            "typeof (f)",
            "a++~/ f(E) / 2",
            "(class extends f(E)~{})",
            "f(E)~+~{}~/ g(E) / 2",
            "f(E)~?~{m(a)~{}}~:~{m(a)~{}}",
            "f(E)~-~function ()~{}~/ '/ f() g'");

    private static final List<String> ATOMS =
            List.of("a", "1.5e+3", "'f() g()'", "\"\\\"f() g\"", "/[/)]f() g/", "/\\/f() g/i", "f()", "0x1n", "'????'");
    private static final List<String> GAPS = List.of(" ", " ", " ", "\n", " /* f() g() */ ", " // f() g()\n");

    private final Random random;

    RandomScripts(long seed) {
        random = new Random(seed);
    }

    String script() {
        return expand("S~S~S", 4);
    }

    private String expand(String form, int depth) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < form.length(); i++) {
            char part = form.charAt(i);
            text.append(
                    switch (part) {
                        case 'S' -> depth <= 0 ? "f(a);" : expand(pick(STATEMENTS), depth - 1);
                        case 'E' -> depth <= 0 ? pick(ATOMS) : expand(pick(EXPRESSIONS), depth - 1 - random.nextInt(3));
                        case '#' -> Integer.toString(depth);
                        case '~' -> pick(GAPS);
                        default -> String.valueOf(part);
                    });
        }
        return text.toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
