package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two values side by side, with nothing to say how they go together. */
final class Gaps {
    static final List<Rule> RULES = List.of(
            Gaps::unit,
            Gaps::unquoted,
            Gaps::field,
            Gaps::lateCloser,
            Gaps::join,
            Gaps::comma,
            Gaps::semicolon,
            Gaps::other);

    private Gaps() {}

    private static boolean isGap(Stumble s) {
        Token at = s.at();
        return s.before().endsValue() && !at.isEdge() && !at.isBroken() && (!at.is(Kind.SYMBOL) || at.is("{"));
    }

    /** {@code left(5 steps)} and {@code left(5) times}. */
    private static @Nullable Finding unit(Stumble s) {
        Token number = s.before();
        return number.is(Kind.NUMBER)
                        && s.at().isAny(English.UNITS)
                        && s.at().next().is(")")
                ? Finding.rewrite(number, s.at(), number.text(), "syntax.unit")
                : null;
    }

    /** {@code print(hello world)}. */
    private static @Nullable Finding unquoted(Stumble s) {
        Token open = s.at().parent();
        Token first = open.next();
        if (open.role() != Role.CALL
                || !open.isPaired()
                || !first.isWord()
                || s.code().declares(first.text())) {
            return null;
        }
        Span inside = new Span(first, open.partner().previous());
        String text = s.code().text(inside);
        if (!text.matches("\\p{L}[\\p{L}\\d ,.!?:]*")
                || !(open.previous().is("print") || open.previous().is("log"))) {
            return null;
        }
        return Finding.rewrite(first, inside.last(), '"' + text + '"', "syntax.unquoted");
    }

    /** {@code {x = 1}} and {@code {x 1}}. */
    private static @Nullable Finding field(Stumble s) {
        Token name = s.at().next().is("=") ? s.at() : s.before();
        boolean first = name.previous().is("{") || name.previous().is(",");
        if (name.parent().role() != Role.OBJECT
                || !first
                || !name.isWord()
                || name.next().is(":")) {
            return null;
        }
        List<Change> signs = new ArrayList<>();
        for (Span part : Span.inside(name.parent())) {
            Token sign = part.first().next();
            if (!sign.is(":") && !part.isOneToken()) {
                signs.add(new Change(
                        part.first().end(),
                        sign.is("=") ? sign.end() : part.first().end(),
                        ":"));
            }
        }
        return Finding.at(name, "syntax.field-colon", name)
                .fixedBy(Repair.change(name + ":", signs))
                .asGuess();
    }

    /** A call left open at the end of its line, which a spare bracket further down happens to close. */
    private static @Nullable Finding lateCloser(Stumble s) {
        Token open = s.at().parent();
        Token close = open.partner();
        boolean nextCommand =
                s.at().startsLine() && s.isCallable(s.at().text()) && s.code().indentPast(s.at(), open) <= 0;
        if (!isGap(s) || !nextCommand || open.role() != Role.CALL || !open.isPaired()) {
            return null;
        }
        List<Change> move = List.of(Change.insert(s.before().end(), ")"), Change.replace(close, ""));
        return Finding.at(open, "syntax.bracket-unclosed", "(", ")").fixedBy(new Repair("fix.add", ")", move));
    }

    private static @Nullable Finding join(Stumble s) {
        boolean text = s.before().is(Kind.STRING) != s.at().is(Kind.STRING);
        Token open = s.at().parent();
        boolean printed = open.previous().is("print") || open.previous().is("log") || s.at().amongStatements();
        if (!isGap(s)
                || !text
                || !printed
                || s.at().is(Kind.KEYWORD)
                || (s.at().amongStatements() && s.at().next().is("("))) {
            return null;
        }
        return between(s, "syntax.join").fixedBy(Repair.add(s.before().end(), s.at().touchesPrevious() ? " + " : " +"));
    }

    private static @Nullable Finding comma(Stumble s) {
        Role role = s.at().parent().role();
        boolean listed = role == Role.CALL || role == Role.LIST || role == Role.OBJECT || role == Role.PARAMETERS;
        if (!listed) {
            return null;
        }
        if (s.at().is(";") && !s.at().next().closes()) {
            return Finding.at(s.at(), "syntax.comma-not-semicolon").fixedBy(Repair.replace(s.at(), ","));
        }
        if (!isGap(s) || (s.at().is(Kind.KEYWORD) && !s.at().endsValue() && !s.at().is("function"))) {
            return null;
        }
        return between(s, "syntax.comma").fixedBy(Repair.add(s.before().end(), ","));
    }

    /** Only a call may have another statement straight after it. */
    private static @Nullable Finding semicolon(Stumble s) {
        Token at = s.at();
        boolean statement = at.is(Kind.KEYWORD)
                || (at.is(Kind.NAME)
                        && !at.endsLine()
                        && at.next().is(Kind.SYMBOL)
                        && !at.next().closes());
        if (!at.amongStatements()
                || !statement
                || !(s.before().endsValue()
                        || s.before().is("break")
                        || s.before().is("}"))) {
            return null;
        }
        return Finding.at(at, "syntax.semicolon", at)
                .fixedBy(Repair.add(s.before().end(), ";"));
    }

    private static @Nullable Finding other(Stumble s) {
        return isGap(s) ? between(s, "syntax.gap") : null;
    }

    private static Finding between(Stumble s, String key) {
        Span left = Span.chainTo(s.before());
        Span right = s.at().opens() ? new Span(s.at(), s.at()) : Span.chainFrom(s.at());
        Token last = s.at().startsLine() ? s.before() : right.last();
        return Finding.over(
                left.first(), last, key, s.code().text(left), s.code().text(right));
    }
}
