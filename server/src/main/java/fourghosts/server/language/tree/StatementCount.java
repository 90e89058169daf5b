package fourghosts.server.language.tree;

import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import java.util.Set;

/** Counts on tokens, since the tree has statements of the parser's own making. */
final class StatementCount {
    private static final Set<String> NOT_STATEMENTS =
            Set.of("{", ";", "else", "catch", "finally", "case", "default", TreeWalk.FREE_COMMAND);

    private StatementCount() {}

    static int of(Code code) {
        int count = 0;
        for (Token token : code.tokens()) {
            if (token.startsStatement()
                    && !token.isAny(NOT_STATEMENTS)
                    && !token.previous().is("catch")) {
                // A do loop's "while" is counted for it.
                count += token.is("do") ? 0 : 1;
            }
        }
        return count;
    }
}
