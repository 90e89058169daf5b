package fourghosts.server.language.runtime;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Round brackets after something that is not a function. */
final class NotCallable {
    private static final Map<String, String> FOREIGN_METHODS = ForeignNames.table("""
          push append add
          includes contains has
          shift popleft dequeue
          toUpperCase upper
          toLowerCase lower
          trim strip
          sqrt squareroot squareRoot root
          indexOf index
          log print write println
          length size count len""");
    private static final List<String> METHODS = List.of("""
          push pop shift unshift slice splice sort reverse map filter find findIndex forEach some \
          every reduce includes indexOf join concat fill split toUpperCase toLowerCase toString \
          startsWith endsWith repeat add has get set delete keys values entries abs min max floor \
          ceil round sqrt random pow hypot sign trunc log stringify parse length""".split(" "));

    private NotCallable() {}

    /** The callee is the interpreter's own rendering, of which only the last word is trusted. */
    static Finding explain(Crash crash, String callee) {
        String word = callee.substring(callee.lastIndexOf('.') + 1);
        Token open = crash.find(token -> isCall(token) && token.previous().is(word))
                .or(() -> Optional.of(crash.at().next())
                        .filter(token ->
                                isCall(token) && crash.outline().owns(crash.at().text())))
                .or(() -> crash.find(token -> isCall(token) && !token.previous().isWord()))
                .filter(token -> Span.chainTo(token.previous()).first().start()
                        <= crash.at().lastOnLine().start())
                .orElse(null);
        if (open == null) {
            return crash.here("runtime.wants-function");
        }
        Token name = open.previous();
        Span subject = Span.chainTo(name);
        if (open.startsLine()) {
            return MissingValue.runsOn(open);
        }
        if (name.is(Kind.NUMBER) || name.role() == Role.GROUP) {
            return Finding.over(subject.first(), open.partner(), "runtime.multiply")
                    .fixedBy(Repair.add(name.end(), open.touchesPrevious() ? " * " : " *"));
        }
        if (name.isField()) {
            return method(crash, subject.first(), name);
        }
        if (crash.vocabulary().isCommand(name.text()) && crash.outline().owns(name.text())) {
            return Finding.at(name, "runtime.hidden-command", name, crash.lineOf(name.text()));
        }
        return Finding.over(
                subject.first(), name, "runtime.not-a-function", crash.code().text(subject));
    }

    private static boolean isCall(Token token) {
        return token.opens() && token.role() == Role.CALL;
    }

    private static Finding method(Crash crash, Token first, Token name) {
        Token owner = name.previous().previous();
        String typed = crash.code().text(first, name);
        for (String command : List.of(owner + "_" + name, name.text())) {
            if (crash.vocabulary().isCommand(command) && (first.is("pac") || first.is("ghost"))) {
                return Finding.rewrite(first, name, command, "name.command-near", typed);
            }
        }
        Finding wordy = crash.isCommand(first) ? ForeignNames.commandAsMethod(crash, first) : null;
        if (wordy != null) {
            return wordy;
        }
        if (owner.is(Kind.STRING) && crash.vocabulary().isCommand(name.text())) {
            return Finding.at(
                            name.previous(), "syntax.join", owner, crash.code().text(Span.chainFrom(name)))
                    .fixedBy(Repair.replace(name.previous(), "+"));
        }
        if (typed.equals("time.sleep")) {
            return Finding.rewrite(first, name, "wait", "name.foreign", typed);
        }
        if (first.equals(owner) && crash.isCommand(first)) {
            return Finding.rewrite(first, first, first + "()", "runtime.uncalled", first);
        }
        String meant = FOREIGN_METHODS.get(name.text());
        if (meant == null && !METHODS.contains(name.text())) {
            List<String> methods = new ArrayList<>(METHODS);
            crash.code().tokens().stream()
                    .filter(t -> t.is(Kind.NAME)
                            && !t.amongStatements()
                            && (t.parent().role() == Role.OBJECT || t.parent().role() == Role.CLASS))
                    .forEach(t -> methods.add(t.text()));
            meant = Spelling.nearest(name.text(), methods).orElse(null);
        }
        Token close = name.next().partner();
        boolean field = Set.of("length", "x", "y", "facing").contains(meant == null ? name.text() : meant);
        if (field && close.previous().opens()) {
            return Finding.rewrite(name, close, meant == null ? name.text() : meant, "runtime.field-called");
        }
        String holder = crash.code().text(first, owner);
        return meant == null
                ? Finding.at(name, "runtime.no-method", holder, name)
                : Finding.rewrite(name, name, meant, "runtime.method-near", holder, name);
    }
}
