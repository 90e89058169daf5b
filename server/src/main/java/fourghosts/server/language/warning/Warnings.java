package fourghosts.server.language.warning;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Role;
import fourghosts.server.language.tree.Outline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Valid code that is very unlikely to do what its writer meant. Each check stays quiet on the
 * idioms that look the same, since a false alarm teaches learners to ignore the true ones.
 */
public final class Warnings {
    private static final int MOST = 10;

    private Warnings() {}

    public static List<Finding> of(Code code, Outline outline, Vocabulary vocabulary) {
        Uncalled uncalled = new Uncalled(code, outline, vocabulary);
        Fields fields = new Fields(code);
        List<Finding> findings = new ArrayList<>();
        for (Token token : code.tokens()) {
            Finding finding =
                    switch (token.kind()) {
                        case NAME -> token.isField() ? fields.check(token) : uncalled.check(token);
                        case SYMBOL -> Signs.check(token, code);
                        case KEYWORD -> Bodies.check(token, code);
                        default -> null;
                    };
            if (finding != null && findings.size() < MOST) {
                findings.add(finding);
            }
        }
        Finding unused = findings.isEmpty() ? Bodies.neverCalled(code) : null;
        return unused == null ? findings : List.of(unused);
    }

    /** The {@code if} or {@code while} in whose test a token directly stands. */
    static @Nullable Token testOf(Token token) {
        Token open = token.parent();
        while (open.role() == Role.GROUP) {
            open = open.parent();
        }
        Token keyword = open.previous();
        return open.role() == Role.HEADER && (keyword.is("if") || keyword.is("while")) ? keyword : null;
    }

    static boolean endsStatement(Token token) {
        Token next = token.next();
        return next.isEdge() || next.is(";") || next.is("}") || next.startsStatement();
    }
}
