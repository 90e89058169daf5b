package fourghosts.server.language.runtime;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import java.util.Optional;

/** A field or item was asked of something that has no value. */
final class MissingValue {
    private MissingValue() {}

    static Finding explain(Crash crash, String field) {
        Token access = crash.find(token -> token.isField() && token.is(field))
                .filter(token -> Span.chainTo(token).first().start()
                        <= crash.at().lastOnLine().start())
                .map(Token::previous)
                .or(() -> lastIndex(crash))
                .orElse(null);
        if (access == null) {
            return crash.here("runtime.nothing");
        }
        Span subject = Span.chainTo(access.previous());
        String text = crash.code().text(subject);
        boolean afterCall = access.previous().role() == Role.CALL;
        if (access.is("[") && (access.startsLine() || (afterCall && !access.touchesPrevious()))) {
            return runsOn(access);
        }
        Token first = subject.first();
        if (crash.isCommand(first) && !first.next().is("(")) {
            return Finding.rewrite(first, first, first + "()", "runtime.uncalled", first);
        }
        if (afterCall
                && access.is(".")
                && crash.vocabulary().isCommand(field)
                && access.next().next().is("(")) {
            return Finding.at(access, "runtime.dot")
                    .fixedBy(new Repair(
                            "fix.remove",
                            ".",
                            List.of(Change.replace(
                                    access, access.endsLine() || !access.next().touchesPrevious() ? "" : " "))));
        }
        Token last = access.opens() ? access.partner() : access.next();
        String key =
                access.previous().is("]") ? "runtime.no-item" : afterCall ? "runtime.no-result" : "runtime.no-value";
        return Finding.over(subject.first(), last, key, text, crash.code().text(subject.first(), last));
    }

    /** Of {@code a[i][j]}, it is far more often {@code a[i]} that is missing than {@code a}. */
    private static Optional<Token> lastIndex(Crash crash) {
        return crash.find(token -> token.role() == Role.INDEX && token.opens())
                .map(open -> open.after().role() == Role.INDEX && open.after().opens() ? open.after() : open);
    }

    /** A statement that starts with a bracket is read as part of the one before. */
    static Finding runsOn(Token bracket) {
        return Finding.at(bracket, "runtime.runs-on", bracket)
                .fixedBy(Repair.add(bracket.previous().end(), ";"));
    }
}
