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

/** Notes marked as another language marks them, or never finished. */
public final class ForeignComments {
    static final List<Rule> RULES =
            List.of(s -> before(s.line().last()), ForeignComments::unclosed, ForeignComments::triple);

    private ForeignComments() {}

    /** A comment mark that stands on a token's line, at or before it. */
    public static @Nullable Finding before(Token token) {
        for (Token mark : new Span(token.firstOnLine(), token).tokens()) {
            int length = markLength(mark);
            if (length > 0) {
                String typed = mark.text().substring(0, 1).repeat(length);
                return Finding.between(mark.start(), mark.start() + length, "syntax.comment-mark", typed)
                        .fixedBy(Repair.change("//", everyMarkLike(mark)));
            }
        }
        return null;
    }

    private static List<Change> everyMarkLike(Token example) {
        List<Change> changes = new ArrayList<>();
        Token token = example;
        while (!token.isEdge()) {
            int length = token.is(example.text()) ? markLength(token) : 0;
            if (length > 0) {
                changes.add(new Change(token.start(), token.start() + length, "//"));
            }
            token = length > 0 ? token.lastOnLine().next() : token.next();
        }
        return changes;
    }

    private static int markLength(Token token) {
        Token next = token.next();
        boolean words = !token.endsLine() && next.isWord() && !next.next().opens();
        return switch (token.text()) {
            case "#" -> token.parent().role() == Role.CALL && next.touchesPrevious() ? 0 : 1;
            case "\\" -> next.is("\\") && next.touchesPrevious() ? 2 : 0;
            case "--" -> isLuaComment(token) ? 2 : 0;
            case "/" -> token.startsLine() && words ? 1 : 0;
            default ->
                token.is(Kind.STRAY) && token.startsLine() && token.text().startsWith("/") ? 1 : 0;
        };
    }

    private static boolean isLuaComment(Token dashes) {
        Token next = dashes.next();
        if (dashes.endsLine() || !dashes.amongStatements() || next.is(";") || next.closes()) {
            return false;
        }
        boolean lowersName = dashes.touchesPrevious()
                && (dashes.previous().is(Kind.NAME) || dashes.previous().is("]"));
        boolean sentence = !next.endsLine() && next.next().isWord();
        return !lowersName && (!next.touchesPrevious() || sentence);
    }

    private static @Nullable Finding unclosed(Stumble s) {
        Token at = s.at();
        if (!at.is(Kind.OPEN_COMMENT)) {
            return null;
        }
        return Finding.between(at.start(), at.start() + 2, "syntax.comment-unclosed")
                .fixedBy(Repair.add(s.code().endOfLine(at.start()), " */"));
    }

    private static @Nullable Finding triple(Stumble s) {
        Token empty = s.before();
        if (!(empty.is("\"\"") || empty.is("''")) || !s.at().touchesPrevious()) {
            return null;
        }
        String quotes = empty.text().substring(0, 1).repeat(3);
        if (!s.code().text().startsWith(quotes, empty.start())) {
            return null;
        }
        int open = empty.start();
        int close = s.code().text().indexOf(quotes, open + 3);
        Finding finding = Finding.between(open, open + 3, "syntax.triple-quotes");
        boolean note = empty.startsStatement();
        List<Change> changes =
                List.of(new Change(open, open + 3, note ? "/*" : "`"), new Change(close, close + 3, note ? "*/" : "`"));
        return close < 0 ? finding : finding.fixedBy(Repair.change(note ? "/* */" : "` `", changes));
    }
}
