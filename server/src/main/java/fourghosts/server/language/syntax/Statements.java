package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Keywords;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whole statements that are out of place or have a part too many or too few. */
final class Statements {
    static final List<Rule> RULES = List.of(
            Statements::misplaced,
            Statements::elseWithTest,
            Statements::loneElse,
            Statements::forHeader,
            Statements::target);

    private static final Set<String> CHANGING = Set.of("=", "+=", "-=", "*=", "/=", "++", "--");

    private Statements() {}

    private static @Nullable Finding misplaced(Stumble s) {
        Token head = s.head();
        Token first = s.line().first();
        if (first.is("import")
                || first.is("export")
                || (first.is("from") && first.next().next().is("import"))) {
            return Finding.over(first, s.line().last(), "syntax.import")
                    .fixedBy(
                            first.is("export")
                                    ? Repair.remove(first)
                                    : Repair.of(
                                            "fix.remove-line",
                                            List.of(Change.remove(
                                                    first, s.line().last()))));
        }
        Token await = s.at().is("await") ? s.at() : s.before();
        if (await.is("await")) {
            return Finding.at(await, "syntax.await").fixedBy(Repair.remove(await));
        }
        if (s.reason().contains("catch or finally")) {
            return Finding.at(s.at().is("try") ? s.at() : s.before().partner().previous(), "syntax.try");
        }
        if (s.reason().contains("return statement")) {
            return Finding.at(head, "syntax.return");
        }
        if (s.reason().matches("(?s).*(break|continue) statement.*")) {
            return Finding.at(head, "syntax.break", head);
        }
        boolean soleBody =
                head.previous().role() == Role.HEADER || head.previous().is("else");
        if (head.equals(s.at()) && head.isAny(Keywords.DECLARATIONS) && soleBody) {
            return Finding.at(head, "syntax.declaration-alone", head);
        }
        return null;
    }

    private static @Nullable Finding elseWithTest(Stumble s) {
        Token word = s.head().previous();
        if (!word.is("else") || !s.at().is("{") || s.head().is("if")) {
            return null;
        }
        Header header = new Header(word, s.before());
        return header.isBare()
                ? null
                : header.rewrite(s.code(), "else if (" + s.code().text(header.content()) + ")", "syntax.else-test");
    }

    private static @Nullable Finding loneElse(Stumble s) {
        Token word = s.at();
        if (!word.is("else") || !word.amongStatements() || CurlyBrackets.isInsideOwnIf(word, s.code())) {
            return null;
        }
        Token before = s.before();
        Token beforeBlock = before.is("}") ? before.partner().previous() : before;
        if (beforeBlock.is(";") && (before.is("}") || before.previous().is("}"))) {
            return Finding.at(beforeBlock, "syntax.semicolon-ends-if").fixedBy(Repair.remove(beforeBlock));
        }
        Finding finding = Finding.at(word, "syntax.else-alone");
        for (Token token = before;
                !token.isEdge() && !token.opens();
                token = token.partner().previous()) {
            if (token.is("}")) {
                break;
            }
            if (token.role() == Role.HEADER && token.partner().previous().is("if")) {
                List<Change> braces = List.of(Change.insert(token.end(), " {"), Change.insert(word.start(), "} "));
                return Finding.at(word, "syntax.else-braces").fixedBy(new Repair("fix.add", "{ }", braces));
            }
        }
        return finding;
    }

    private static @Nullable Finding forHeader(Stumble s) {
        Token open = s.at().closes() ? s.at().partner() : s.at().parent();
        if (!open.is("(") || !open.previous().is("for") || !open.isPaired()) {
            return null;
        }
        List<Change> commas = new ArrayList<>();
        int semicolons = 0;
        for (Token token = open.next(); token.start() < open.partner().start(); token = token.after()) {
            if (token.is(",") || token.is(":")) {
                commas.add(Change.replace(token, ";"));
            }
            semicolons += token.is(";") ? 1 : 0;
        }
        if (semicolons == 2) {
            return null;
        }
        Token last = open.partner().previous();
        Repair other = semicolons > 2 && last.is(";")
                ? Repair.remove(last)
                : Repair.add(s.before().end(), ";");
        List<Repair> repairs = new ArrayList<>(List.of(Repair.change(";", commas)));
        if (!s.at().closes()) {
            repairs.add(other);
        }
        return Finding.over(open.previous(), open.partner(), "syntax.for-parts").fixedBy(repairs);
    }

    /** Something that is not a variable stands left of {@code =}. */
    private static @Nullable Finding target(Stumble s) {
        if (!s.reason().matches("(?si).*(left.hand.side|assignment target|lvalue|l-value).*")) {
            return null;
        }
        Token sign = new Span(s.head(), s.line().last())
                .tokens().stream()
                        .filter(token -> token.isAny(CHANGING) && token.start() >= s.at().start())
                        .findFirst()
                        .orElse(s.at());
        return Assignments.badTarget(sign);
    }
}
