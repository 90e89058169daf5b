package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The question marks that a starter leaves to be filled in, whole or partly deleted. */
final class Blanks {
    static final List<Rule> RULES = List.of(Blanks::blank, Blanks::fullWidth, Blanks::placeholder, Blanks::remains);

    private Blanks() {}

    /** Any blank comes before any other mistake: it is what the lesson is asking for. */
    private static @Nullable Finding blank(Stumble s) {
        return s.code()
                .first(token -> token.is(Kind.SYMBOL) && token.text().startsWith("???"))
                .map(blank -> Finding.at(blank, "blank.unfilled", blank))
                .orElse(null);
    }

    private static @Nullable Finding fullWidth(Stumble s) {
        Token last = s.at();
        while (last.is("？") && last.next().is("？")) {
            last = last.next();
        }
        return last.equals(s.at())
                ? null
                : Finding.over(s.at(), last, "blank.unfilled", s.code().text(s.at(), last));
    }

    /** {@code left(<steps>)}, as manuals write it. */
    private static @Nullable Finding placeholder(Stumble s) {
        Token close = s.at().next().next();
        return s.at().is("<") && !s.at().amongStatements() && s.at().next().is(Kind.NAME) && close.is(">")
                ? Finding.over(s.at(), close, "blank.unfilled", s.code().text(s.at(), close))
                : null;
    }

    private static @Nullable Finding remains(Stumble s) {
        Token dots = s.before().is("...") ? s.before() : s.at();
        if ((dots.is("...") || dots.is("…"))
                && (dots.next().closes() || dots.endsLine())
                && !dots.previous().endsValue()) {
            return Finding.at(dots, "blank.unfilled", dots);
        }
        if (isQuestion(s.at()) && !s.before().endsValue()) {
            return Finding.at(s.at(), "blank.unfilled", s.at());
        }
        Token marks = s.before();
        boolean afterAnswer = isQuestion(marks) && marks.touchesPrevious() && s.at().is(")");
        return afterAnswer ? Finding.at(marks, "blank.remains", marks).fixedBy(Repair.remove(marks)) : null;
    }

    private static boolean isQuestion(Token token) {
        return token.is("?") || token.is("??");
    }
}
