package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Operators spelt as words, or as another language or a maths book writes them. */
final class ForeignOperators {
    static final List<Rule> RULES = List.of(
            ForeignOperators::joiner,
            ForeignOperators::word,
            ForeignOperators::pair,
            ForeignOperators::arrow,
            ForeignOperators::struckOut,
            ForeignOperators::times);

    /** Two tokens that were meant as one operator. */
    private static final Map<String, String> PAIRS = Map.of(
            "~=", "!=", "<>", "!=", "=<", "<=", "==", "==", ">=", ">=", "<=", "<=", "!=", "!=", ":=", "=", "..", "+",
            "->", "=>");

    private ForeignOperators() {}

    /** {@code left(1) and up(1)}. */
    private static @Nullable Finding joiner(Stumble s) {
        Token word = s.before();
        Token call = word.previous().is(",") ? word.previous().previous() : word.previous();
        boolean afterCall =
                call.role() == Role.CALL && call.partner().previous().startsStatement();
        if (!(word.is("and") || word.is("then")) || !afterCall) {
            return null;
        }
        return Finding.at(word, "syntax.joiner", word).fixedBy(Repair.remove(word));
    }

    private static @Nullable Finding word(Stumble s) {
        Token word = Dialect.sign(s.before()) != null ? s.before() : s.at();
        String sign = Dialect.sign(word);
        if (sign == null) {
            return null;
        }
        List<Change> changes = Dialect.changes(new Span(word, word.lastOnLine()));
        if (word.is("is") && word.next().is("not")) {
            return Finding.over(word, word.next(), "syntax.operator", "is not", "!=")
                    .fixedBy(Repair.change("!=", changes));
        }
        return Finding.at(word, "syntax.operator", word, sign).fixedBy(Repair.change(sign, changes));
    }

    private static @Nullable Finding pair(Stumble s) {
        for (Token first : List.of(s.before(), s.at())) {
            Token second = first.next();
            String meant = second.startsLine() || second.isEdge() ? null : PAIRS.get(first.text() + second.text());
            if (meant != null && !first.isEdge()) {
                return Finding.rewrite(
                        first, second, meant, "syntax.operator", s.code().text(first, second));
            }
        }
        return null;
    }

    /** {@code tick() => 3}, and Python's way to write an arrow function. */
    private static @Nullable Finding arrow(Stumble s) {
        if (s.before().is("lambda")) {
            return Finding.at(s.before(), "syntax.lambda");
        }
        if (!s.reason().contains("arrow")) {
            return null;
        }
        return new Span(s.near(), s.line().last())
                .tokens().stream()
                        .filter(token -> token.is("=>"))
                        .findFirst()
                        .map(sign -> Finding.rewrite(sign, sign, ">=", "syntax.operator", sign)
                                .asGuess())
                        .orElse(null);
    }

    /** {@code =/=}, whose slash seems to start a regular expression. */
    private static @Nullable Finding struckOut(Stumble s) {
        int start = s.before().start();
        if (!s.code().text().startsWith("=/=", start)) {
            return null;
        }
        return Finding.between(start, start + 3, "syntax.operator", "=/=", "!=")
                .fixedBy(Repair.change("!=", List.of(new Change(start, start + 3, "!="))));
    }

    /** {@code 3 x 4}, {@code 4d} and {@code 3x4}. */
    private static @Nullable Finding times(Stumble s) {
        Token at = s.at();
        boolean between = s.before().endsValue()
                && !at.endsLine()
                && ((at.next().endsValue() && !at.next().closes()) || at.next().is("("));
        if (between && !at.startsLine() && (at.is("x") || at.is("X") || at.is("times"))) {
            return Finding.rewrite(at, at, "*", "syntax.operator", at).asGuess();
        }
        Matcher product = Pattern.compile("([\\d.]+)(?:x(\\d+)|([a-zA-Z]\\w*))").matcher(at.text());
        if (!at.is(Kind.NUMBER) || !product.matches()) {
            return null;
        }
        String factor = product.group(2) != null ? product.group(2) : product.group(3);
        if (English.UNITS.contains(factor) && !s.code().declares(factor)) {
            return Finding.rewrite(at, at, product.group(1), "syntax.unit");
        }
        return Finding.rewrite(at, at, product.group(1) + " * " + factor, "syntax.multiply");
    }
}
