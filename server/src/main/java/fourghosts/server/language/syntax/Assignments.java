package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Token;

/** An {@code =} whose left side cannot hold a value; the parser finds some, running the rest. */
public final class Assignments {
    private Assignments() {}

    public static Finding badTarget(Token sign) {
        return sign.is("=") && !sign.amongStatements()
                ? Finding.at(sign, "syntax.compare").fixedBy(Repair.replace(sign, "==="))
                : Finding.at(sign, "syntax.target", sign);
    }
}
