package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Keywords;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brackets that pair, but are the wrong kind for their place. */
final class WrongBrackets {
    static final List<Rule> RULES = List.of(WrongBrackets::header, WrongBrackets::body, WrongBrackets::list);

    private WrongBrackets() {}

    private static @Nullable Finding header(Stumble s) {
        Token open = s.at();
        boolean beforeBody = open.opens() && open.isPaired() && open.after().is("{");
        return beforeBody && s.before().isAny(Keywords.HEADERS) && !open.is("(")
                ? swap(open, "(", ")", "syntax.round-header")
                : null;
    }

    private static @Nullable Finding body(Stumble s) {
        Token open = s.at().opens() ? s.at() : s.at().parent();
        Role before = open.previous().role();
        boolean afterHeader = open.previous().is(")") && (before == Role.HEADER || before == Role.PARAMETERS);
        return (afterHeader || open.previous().is("else")) && open.isPaired() && !open.is("{") && open.opens()
                ? swap(open, "{", "}", "syntax.curly-body")
                : null;
    }

    private static @Nullable Finding list(Stumble s) {
        Token open = s.at().closes() ? s.at().partner() : s.at().parent();
        return open.role() == Role.OBJECT && open.isPaired() && !open.next().isWord()
                ? swap(open, "[", "]", "syntax.square-list")
                : null;
    }

    private static Finding swap(Token open, String opener, String closer, String key) {
        List<Change> changes = List.of(Change.replace(open, opener), Change.replace(open.partner(), closer));
        return Finding.at(open, key)
                .fixedBy(Repair.change(opener + " " + closer, changes))
                .asGuess();
    }
}
