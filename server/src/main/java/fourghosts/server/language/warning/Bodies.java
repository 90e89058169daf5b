package fourghosts.server.language.warning;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Steps that look as if they belong to an {@code if}, loop or function, and never run as part of it. */
final class Bodies {
    private static final Set<String> HEADERS = Set.of("if", "for", "while");

    private Bodies() {}

    static @Nullable Finding check(Token keyword, Code code) {
        if (!keyword.isAny(HEADERS)
                || !keyword.startsStatement()
                || keyword.next().role() != Role.HEADER) {
            return null;
        }
        Token close = keyword.next().partner();
        Token body = close.next();
        if (close.previous().is(Kind.NUMBER) && close.previous().previous().is("in") && keyword.is("for")) {
            return Finding.over(keyword, close, "warning.in-number", close.previous());
        }
        if (body.is(";")) {
            boolean endsDo = keyword.is("while")
                    && keyword.previous().partner().previous().is("do");
            boolean meantBody = keyword.is("if") || body.next().is("{") || isIndented(body.next(), keyword, code);
            return meantBody && !endsDo
                    ? Finding.at(body, "warning.empty-body", keyword).fixedBy(Repair.remove(body))
                    : null;
        }
        return body.startsLine() && body.is(Kind.NAME) ? indentedTogether(keyword, close, code) : null;
    }

    private static boolean isIndented(Token token, Token keyword, Code code) {
        return token.startsLine() && !token.isEdge() && code.indentPast(token, keyword) > 0;
    }

    private static @Nullable Finding indentedTogether(Token keyword, Token close, Code code) {
        Token second = close.next().lastOnLine().next();
        boolean sibling = second.startsStatement() && second.parent().equals(keyword.parent()) && !second.is("else");
        if (!sibling || !isIndented(second, keyword, code) || code.indentPast(second, close.next()) != 0) {
            return null;
        }
        List<Change> braces = List.of(Change.insert(close.end(), " {"), Change.closeByIndent(code, keyword, close));
        return Finding.over(second, second.lastOnLine(), "warning.indented", keyword)
                .fixedBy(new Repair("fix.add", "{ }", braces));
    }

    /** A script that is nothing but function declarations. */
    static @Nullable Finding neverCalled(Code code) {
        Token name = null;
        Token token = code.at(0);
        while (token.is("function") && token.next().is(Kind.NAME)) {
            name = token.next();
            token = name.next().after().after();
        }
        if (name == null || !token.isEdge()) {
            return null;
        }
        Finding finding = Finding.at(name, "warning.never-called", name);
        return name.next().next().is(")")
                ? finding.fixedBy(Repair.add(code.endOfLine(code.last().end()), "\n" + name + "()"))
                : finding;
    }
}
