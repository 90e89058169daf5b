package fourghosts.server.language.warning;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import fourghosts.server.language.tree.Outline;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A command or function that is named where it was surely meant to be called. */
record Uncalled(Code code, Outline outline, Vocabulary vocabulary) {
    private static final Set<String> ARITHMETIC = Set.of("<", ">", "<=", ">=", "+", "-", "*", "/", "%");
    private static final Set<String> EQUALITY = Set.of("==", "===", "!=", "!==");
    private static final Set<String> BEFORE_COUNT = Set.of(":", "-", ",", ";", "*", "+");
    private static final Set<String> BEFORE_TEST = Set.of("(", "!", "&&", "||");
    private static final Set<String> AFTER_TEST = Set.of(")", "&&", "||");
    private static final Set<String> FUNCTION_FIELDS =
            Set.of("call", "apply", "bind", "name", "toString", "prototype", "constructor");
    private static final Set<String> DIRECTION_FIELDS = Set.of("facing", "next");

    @Nullable
    Finding check(Token name) {
        if (name.isField() || name.previous().is("typeof")) {
            return null;
        }
        if (name.next().is("(")) {
            return name.isAny(Vocabulary.DIRECTIONS) && name.amongStatements() && !outline.owns(name.text())
                    ? afterMove(name)
                    : null;
        }
        if (!vocabulary.isCommand(name.text()) || outline.owns(name.text())) {
            return isOwnFunction(name) && isAlone(name) ? bare(name, "warning.uncalled") : assigned(name);
        }
        Token next = name.next();
        boolean counted = next.isAny(BEFORE_COUNT) && next.next().is(Kind.NUMBER) && !next.endsLine();
        if (name.startsStatement() && counted && !takesNothing(name)) {
            return Finding.rewrite(name, next.next(), name + "(" + next.next() + ")", "warning.brackets");
        }
        if (isAlone(name)) {
            return bare(name, "warning.uncalled");
        }
        if (next.role() == Role.INDEX && next.opens() && !takesNothing(name)) {
            String inside = code.text(next.next(), next.partner().previous());
            return Finding.rewrite(name, next.partner(), name + "(" + inside + ")", "warning.brackets");
        }
        if (name.isAny(Vocabulary.DIRECTIONS)
                && name.previous().isAny(EQUALITY)
                && isDirection(name.previous().previous())) {
            return Finding.rewrite(name, name, "\"" + name + "\"", "warning.quotes", name);
        }
        return isUsedAsValue(name) ? bare(name, "warning.uncalled-value") : null;
    }

    private boolean isOwnFunction(Token name) {
        Token declared = name.startsStatement() ? code.declarations().get(name.text()) : null;
        return declared != null && declared.previous().is("function");
    }

    private static boolean isAlone(Token name) {
        boolean listed = name.previous().is(",")
                && name.amongStatements()
                && !name.statement().is(Kind.KEYWORD);
        return (name.startsStatement() || listed)
                && (Warnings.endsStatement(name) || name.next().is(","));
    }

    private static boolean isDirection(Token last) {
        return (last.isField() && last.isAny(DIRECTION_FIELDS))
                || (last.closes() && last.partner().previous().is("towards"));
    }

    private static boolean isUsedAsValue(Token name) {
        Token before = name.previous();
        Token next = name.next();
        if (next.is(".")) {
            return !next.next().isAny(FUNCTION_FIELDS) && !next.next().next().is("=");
        }
        boolean tested = before.isAny(BEFORE_TEST) && next.isAny(AFTER_TEST) && Warnings.testOf(name) != null;
        boolean compared = (next.isAny(EQUALITY) && isLiteral(next.next()))
                || (before.isAny(EQUALITY) && isLiteral(before.previous()));
        boolean printed = name.parent().previous().is("print")
                && (before.opens() || before.is(","))
                && (next.is(")") || next.is(","));
        boolean chooses = next.is("?") && !before.isAny(EQUALITY);
        return tested
                || compared
                || printed
                || chooses
                || next.is("[")
                || before.isAny(ARITHMETIC)
                || next.isAny(ARITHMETIC);
    }

    private static boolean isLiteral(Token token) {
        return token.is(Kind.NUMBER) || token.is(Kind.STRING) || token.is("true") || token.is("false");
    }

    private boolean takesNothing(Token name) {
        return vocabulary.example(name.text()).contains(name + "()");
    }

    private Finding bare(Token name, String key) {
        boolean own = outline.owns(name.text());
        Finding finding =
                Finding.at(name, key, name, own || takesNothing(name) ? name + "()" : vocabulary.example(name.text()));
        boolean complete = own || takesNothing(name) || (name.isAny(Vocabulary.DIRECTIONS) && isAlone(name));
        return complete ? finding.fixedBy(Repair.add(name.end(), "()")) : finding;
    }

    /** {@code left = 5}, in a script that never reads it back. */
    private @Nullable Finding assigned(Token name) {
        Token count = name.next().next();
        boolean sets = name.isAny(Vocabulary.DIRECTIONS)
                && name.startsStatement()
                && name.next().is("=")
                && count.is(Kind.NUMBER)
                && Warnings.endsStatement(count);
        if (!sets
                || outline.declared().containsKey(name.text())
                || outline.read().contains(name.text())) {
            return null;
        }
        return Finding.rewrite(name, count, name + "(" + count + ")", "warning.brackets");
    }

    /** {@code left(5) * 3} and {@code left() 5}. */
    private @Nullable Finding afterMove(Token name) {
        Token close = name.next().partner();
        Token next = close.next();
        if (next.is("*") || name.previous().is("*")) {
            return Finding.at(next.is("*") ? next : name.previous(), "warning.not-repeated");
        }
        if (next.is(Kind.NUMBER) && !next.startsLine() && Warnings.endsStatement(next)) {
            return close.previous().opens()
                    ? Finding.rewrite(name, next, name + "(" + next + ")", "warning.brackets")
                    : Finding.at(next, "warning.lone-number", next).fixedBy(Repair.remove(next));
        }
        return null;
    }
}
