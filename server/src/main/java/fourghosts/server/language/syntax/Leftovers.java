package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A sign with nothing to work on, or one too many. */
final class Leftovers {
    static final List<Rule> RULES = List.of(
            Leftovers::emptyTest,
            Leftovers::halfComparison,
            Leftovers::punctuation,
            Leftovers::unfinished,
            Leftovers::extra);

    private static final Set<String> PUNCTUATION = Set.of(".", ",", ":", "!", "?", ";", "...");

    private Leftovers() {}

    private static @Nullable Finding emptyTest(Stumble s) {
        Token open = s.before();
        return open.is("(") && open.role() == Role.HEADER && s.at().is(")")
                ? Finding.over(open.previous(), s.at(), "syntax.test-missing", open.previous())
                : null;
    }

    /** {@code x > 1 && < 5}. */
    private static @Nullable Finding halfComparison(Stumble s) {
        if (!Dialect.compares(s.at()) || !(s.before().is("&&") || s.before().is("||"))) {
            return null;
        }
        Token sign = s.before();
        while (!Dialect.compares(sign) && !sign.opens() && !sign.isEdge()) {
            sign = sign.partner().previous();
        }
        Finding finding = Finding.over(s.before(), s.at(), "syntax.half-comparison", s.before());
        return Dialect.compares(sign)
                ? finding.fixedBy(Repair.add(s.at().start(), s.code().text(Span.chainTo(sign.previous())) + " "))
                : finding;
    }

    /** A full stop or comma as in a sentence, or a doubled one. */
    private static @Nullable Finding punctuation(Stumble s) {
        boolean trailing =
                s.before().isAny(PUNCTUATION) && s.before().previous().closes() && !s.at().isAny(PUNCTUATION);
        Token mark = trailing ? s.before() : s.at();
        boolean afterCall = mark.previous().closes() && mark.amongStatements();
        if (!mark.isAny(PUNCTUATION) || (trailing && !afterCall) || (!afterCall && !mark.is(","))) {
            return null;
        }
        return spare(mark).asGuess();
    }

    private static Finding spare(Token token) {
        return Finding.at(token, "syntax.extra", token).fixedBy(Repair.remove(token));
    }

    private static @Nullable Finding unfinished(Stumble s) {
        Token last = s.before();
        boolean stops =
                s.at().isEdge() || s.at().closes() || s.at().is(";") || s.at().is(",") || s.at().is(Kind.KEYWORD);
        if (!stops || last.isEdge() || last.endsValue() || last.opens() || last.is(";") || last.is("}")) {
            return null;
        }
        if (last.closes() || last.is("else")) {
            Token keyword = last.statement();
            return Finding.over(keyword, last, "syntax.body-missing", keyword);
        }
        Finding finding = Finding.at(last, "syntax.unfinished", last);
        boolean loopStep =
                (last.is("+") || last.is("-")) && last.previous().previous().is(";") && s.at().is(")");
        return loopStep ? finding.fixedBy(Repair.replace(last, last.text().repeat(2))) : finding;
    }

    private static @Nullable Finding extra(Stumble s) {
        Token at = s.at();
        if (at.is(Kind.STRAY)) {
            return Finding.spareCharacter(at);
        }
        return at.is(Kind.SYMBOL) && !at.opens() && !at.closes() ? spare(at).asGuess() : null;
    }
}
