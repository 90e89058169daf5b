package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import java.util.ArrayList;
import java.util.List;

/** The steps under a header that has no braces: up to Lua's {@code end}, or as far as they indent. */
record Body(Code code, Header header) {

    /** The changes that close the body with a brace. */
    List<Change> closing() {
        List<Change> upToEnd = header.end().is(":") ? List.of() : upToEnd();
        return upToEnd.isEmpty() ? List.of(Change.closeByIndent(code, header.keyword(), header.end())) : upToEnd;
    }

    private List<Change> upToEnd() {
        List<Change> changes = new ArrayList<>();
        int depth = 0;
        for (Token token = header.end().next(); !token.isEdge(); token = token.after()) {
            if (token.isField() || token.closes()) {
                continue;
            }
            Header branch = depth == 0 && token.is("elseif") ? Header.from(token) : null;
            if (branch != null && !branch.isBare()) {
                String test = Dialect.translate(code, branch.content());
                changes.add(Change.replace(token, branch.end(), "} else if (" + test + ") {"));
                token = branch.end();
            } else if (depth == 0 && token.is("else")) {
                changes.add(Change.replace(token, "} else {"));
            } else if (token.is("then") || token.is("do") || token.is("function")) {
                depth++;
            } else if (token.is("elseif")) {
                depth--;
            } else if (token.is("end") && depth-- == 0) {
                changes.add(Change.replace(token, "}"));
                return changes;
            }
        }
        return List.of();
    }
}
