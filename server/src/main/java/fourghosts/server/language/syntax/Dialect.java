package fourghosts.server.language.syntax;

import static java.util.Map.entry;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a condition written with another language's words into JavaScript. */
final class Dialect {
    private static final Map<String, String> OPERATORS = Map.ofEntries(
            entry("and", "&&"),
            entry("or", "||"),
            entry("not", "!"),
            entry("is", "=="),
            entry("equals", "=="),
            entry("mod", "%"),
            entry("plus", "+"),
            entry("minus", "-"));
    private static final Set<String> COMPARISONS = Set.of("==", "===", "!=", "!==", "<", ">", "<=", ">=");

    private Dialect() {}

    /** The sign for a word such as {@code and}, in any capitals. */
    static @Nullable String sign(Token word) {
        return word.is(Kind.NAME) && !word.isField() ? OPERATORS.get(lower(word)) : null;
    }

    static String lower(Token word) {
        return word.text().toLowerCase(Locale.ROOT);
    }

    static boolean compares(Token token) {
        return token.isAny(COMPARISONS);
    }

    static String translate(Code code, Span span) {
        List<Change> changes = changes(span).stream()
                .map(c -> new Change(
                        c.start() - span.first().start(), c.end() - span.first().start(), c.text()))
                .toList();
        return Repair.of("", changes).applyTo(code.text(span));
    }

    static List<Change> changes(Span span) {
        List<Change> changes = new ArrayList<>();
        for (Token token : span.tokens()) {
            String sign = sign(token);
            if (token.is("is") && token.next().is("not")) {
                changes.add(Change.replace(token, token.next(), "!="));
            } else if ("!".equals(sign)) {
                changes.addAll(token.previous().is("is") ? List.of() : negation(token, span.last()));
            } else if (sign != null && token.previous().endsValue() && sign(token.previous()) == null) {
                changes.add(Change.replace(token, sign));
            } else if (token.is("True") || token.is("False")) {
                changes.add(Change.replace(token, lower(token)));
            } else if (token.is("~") && token.next().is("=")) {
                changes.add(Change.replace(token, "!"));
            }
        }
        return changes;
    }

    /** {@code not a == b} denies the whole comparison, which {@code !} does only with brackets. */
    private static List<Change> negation(Token not, Token limit) {
        Token last = Span.chainFrom(not.next()).last();
        int end = Math.min(not.next().start(), limit.end());
        if (!compares(last.next()) || last.next().next().start() > limit.start()) {
            return List.of(new Change(not.start(), end, "!"));
        }
        Token rest = last.next();
        while (rest.start() <= limit.start() && !rest.closes() && !joins(rest)) {
            rest = rest.after();
        }
        return List.of(
                new Change(not.start(), end, "!("),
                Change.insert(rest.previous().end(), ")"));
    }

    private static boolean joins(Token token) {
        return token.isEdge()
                || Set.of("and", "or", "not", "&&", "||", ";", ",").contains(lower(token));
    }
}
