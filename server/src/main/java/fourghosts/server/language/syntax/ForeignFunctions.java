package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Functions declared with the wrong word, or without their name, brackets or braces. */
final class ForeignFunctions {
    private static final Set<String> OTHER_WORDS =
            Set.of("def", "define", "func", "fun", "fn", "sub", "proc", "procedure", "void");

    private ForeignFunctions() {}

    static @Nullable Finding at(Token word, Code code) {
        if (word.is("local") && word.next().is("function")) {
            return named(word, word.next().next(), code);
        }
        Token next = word.next();
        if (word.is("function") && (next.is("{") || next.is("("))) {
            return Finding.at(word, "syntax.function-unnamed");
        }
        if (next.is("(")) {
            return word.is(Kind.NAME) ? withoutKeyword(word, code) : null;
        }
        if (!next.is(Kind.NAME)
                || word.endsLine()
                || (word.is("void") && !next.next().after().is("{"))) {
            return null;
        }
        boolean declares = word.is("function")
                || OTHER_WORDS.contains(Dialect.lower(word))
                || Spelling.nearest(word.text(), List.of("function")).isPresent();
        return declares ? named(word, next, code) : null;
    }

    private static @Nullable Finding named(Token word, Token name, Code code) {
        Token open = name.next();
        if ((open.isWord() || open.is("-")) && !open.startsLine()) {
            return Declarations.splitName(code, name);
        }
        Token last = open.is("(") ? open.partner() : name;
        boolean complete = open.is("(") && last.next().is("{");
        if (open.is("(") && (!open.isPaired() || (complete && word.is("function")))) {
            return null;
        }
        if (complete && Spelling.nearest(word.text(), List.of("function")).isPresent()) {
            return Finding.rewrite(word, word, "function", "syntax.keyword", word);
        }
        if (last.next().is(";") && last.next().next().is("{")) {
            return Finding.at(last.next(), "syntax.extra", ";").fixedBy(Repair.remove(last.next()));
        }
        String javaScript = "function " + code.text(name, last) + (open.is("(") ? "" : "()");
        return new Header(word, last).rewrite(code, javaScript, "syntax.function");
    }

    /** {@code square(n) { ... }}, where nothing else declares {@code square}. */
    private static @Nullable Finding withoutKeyword(Token name, Code code) {
        Token open = name.next();
        boolean parameters = open.after().is("{")
                && !open.partner().endsLine()
                && Span.inside(open).stream()
                        .allMatch(p -> p.isOneToken() && p.first().is(Kind.NAME));
        if (!parameters) {
            return null;
        }
        String javaScript = "function " + code.text(name, open.partner());
        return new Header(name, open.partner()).rewrite(code, javaScript, "syntax.function");
    }
}
