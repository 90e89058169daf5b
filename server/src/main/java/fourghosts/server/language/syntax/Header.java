package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The line that opens a block in any language: from its keyword up to the brace, colon, {@code
 * then}, {@code do} or line break before its body.
 */
record Header(Token keyword, Token last) {
    /** Keeps the search from the top linear, however long a line is. */
    private static final int LONGEST = 300;

    private static final Set<String> OPENERS = Set.of(":", "then", "do");
    private static final Set<String> BEFORE_VALUE = Set.of("until", "to", "each", "function", "def");

    /** Null if its brackets do not pair, which is a mistake with a better message of its own. */
    static @Nullable Header from(Token keyword) {
        Token last = keyword;
        while (!last.endsLine() && !opensBody(last.next(), keyword)) {
            Token next = last.next();
            if (next.start() - keyword.start() > LONGEST
                    || next.isBroken()
                    || ((next.opens() || next.closes()) && !next.isPaired())) {
                return null;
            }
            if (next.closes() || (next.is(";") && !Dialect.lower(keyword).equals("for"))) {
                break;
            }
            last = next.partner();
        }
        return new Header(keyword, last);
    }

    private static boolean opensBody(Token token, Token keyword) {
        if (token.is("{") || token.isAny(OPENERS)) {
            return true;
        }
        Token before = token.previous();
        boolean afterValue = (before.endsValue() || before.closes()) && !before.equals(keyword) && !isLink(before);
        boolean call = token.is(Kind.NAME) && token.next().is("(") && !isLink(token);
        boolean jump = token.is("return") || token.is("break") || token.is("continue");
        return afterValue && (call || jump);
    }

    private static boolean isLink(Token word) {
        return Dialect.sign(word) != null || word.isAny(BEFORE_VALUE) || word.is("of");
    }

    boolean isBare() {
        return last.equals(keyword);
    }

    /** Whether all that follows the keyword is one pair of round brackets. */
    boolean isBracketed() {
        return !isBare() && keyword.next().is("(") && keyword.next().partner().equals(last);
    }

    /** What follows the keyword, without the brackets around it. */
    Span content() {
        return isBracketed() ? new Span(keyword.next().next(), last.previous()) : new Span(keyword.next(), last);
    }

    /** The header's last token, counting a colon, {@code then} or {@code do}. */
    Token end() {
        return last.next().isAny(OPENERS) && !last.endsLine() ? last.next() : last;
    }

    /** Says how JavaScript writes this header, and offers to rewrite it and to brace its body. */
    Finding rewrite(Code code, String javaScript, String key) {
        List<Repair> repairs = new ArrayList<>();
        if (end().next().is("{")) {
            repairs.add(Repair.replace(keyword, end(), javaScript));
        } else {
            Change opening = Change.replace(keyword, end(), javaScript + " {");
            List<Change> changes = new ArrayList<>(new Body(code, this).closing());
            changes.add(opening);
            repairs.add(Repair.change(javaScript + " { }", changes));
            repairs.add(Repair.change(javaScript + " {", List.of(opening)));
        }
        return Finding.over(keyword, end(), key, javaScript).fixedBy(repairs);
    }
}
