package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Braces that do not pair. Counting alone blames the outermost, so the indentation decides which
 * one it is.
 */
final class CurlyBrackets {
    static final List<Rule> RULES =
            List.of(CurlyBrackets::beforeElse, CurlyBrackets::unclosed, CurlyBrackets::unopened);

    private CurlyBrackets() {}

    /** Whether an {@code else} came before the block of its {@code if} was closed. */
    static boolean isInsideOwnIf(Token word, Code code) {
        Token brace = word.parent();
        Token header = brace.previous();
        return header.role() == Role.HEADER
                && header.partner().previous().is("if")
                && (!brace.isPaired() || (word.startsLine() && code.indentPast(word, brace) <= 0));
    }

    private static @Nullable Finding beforeElse(Stumble s) {
        Token word = s.at();
        return word.is("else") && isInsideOwnIf(word, s.code())
                ? neverClosed(word.parent()).fixedBy(Repair.add(word.start(), "} "))
                : null;
    }

    private static Finding neverClosed(Token brace) {
        return Finding.at(brace, "syntax.bracket-unclosed", "{", "}");
    }

    private static @Nullable Finding unclosed(Stumble s) {
        Token open = Brackets.innermostOpen(s.at());
        boolean cutOff = s.at().isEdge() || (s.at().closes() && !s.at().is("}") && s.at().isPaired());
        if (!open.is("{") || open.isPaired() || !cutOff) {
            return null;
        }
        Code code = s.code();
        Token brace = code.first(token -> token.start() > open.start() && closesOuterBlock(token, code))
                .map(Token::partner)
                .orElse(open);
        Token last = s.before();
        boolean indented = !brace.lastOnLine().next().isEdge()
                && code.indentPast(brace.lastOnLine().next(), brace) > 0;
        Change atEnd = s.at().isEdge()
                ? Change.insert(code.endOfLine(last.end()), "\n" + code.indent(brace) + "}")
                : Change.insert(s.at().start(), "}");
        Change byIndent = indented || !brace.endsLine() ? Change.closeByIndent(code, brace, brace) : atEnd;
        return neverClosed(brace)
                .fixedBy(new Repair("fix.add", "}", List.of(byIndent)), new Repair("fix.add", "}", List.of(atEnd)));
    }

    private static boolean closesOuterBlock(Token token, Code code) {
        return token.is("}") && token.startsLine() && token.isPaired() && code.indentPast(token, token.partner()) < 0;
    }

    private static @Nullable Finding unopened(Stumble s) {
        Code code = s.code();
        boolean spare = code.tokens().stream().anyMatch(token -> token.is("}") && !token.isPaired());
        if (!spare || !(s.at().is("}") || (s.at().is("else") && s.before().is("}")))) {
            return null;
        }
        Token stuck = s.at().is("}") ? s.at() : s.before();
        Token brace = code.first(token -> token.start() < stuck.start() && closesInnerBlock(token, code))
                .orElse(stuck);
        Token header = headerWithoutBrace(code, brace);
        if (header != null) {
            Token keyword = header.closes() ? header.partner().previous() : header;
            return Finding.over(keyword, header, "syntax.brace-missing", keyword, code.line(brace))
                    .fixedBy(Repair.add(header.end(), " {"));
        }
        return Finding.at(brace, "syntax.bracket-unopened", "}", "{").fixedBy(Repair.remove(brace));
    }

    private static boolean closesInnerBlock(Token token, Code code) {
        return token.is("}") && token.startsLine() && token.isPaired() && code.indentPast(token, token.partner()) > 0;
    }

    /** The end of the nearest earlier header that has no brace and is as far in as a closer. */
    static @Nullable Token headerWithoutBrace(Code code, Token closer) {
        for (Token token = closer.previous();
                !token.isEdge() && !token.opens();
                token = token.partner().previous()) {
            boolean header = token.role() == Role.HEADER
                    || (token.is("else") && !token.next().is("if"));
            if (header && !token.next().is("{") && code.indentPast(token, closer) <= 0) {
                return token;
            }
        }
        return null;
    }
}
