package fourghosts.server.language.warning;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Operators that mean something other than they seem to. */
final class Signs {
    private static final Set<String> ORDER = Set.of("<", ">", "<=", ">=");

    private Signs() {}

    static @Nullable Finding check(Token sign, Code code) {
        return switch (sign.text()) {
            case "=" -> assignmentAsTest(sign);
            case "==", "===" -> testAsAssignment(sign);
            case "=>" -> arrowAsTest(sign);
            case "+", "-" -> sumAsStep(sign);
            case "^" -> power(sign);
            case "||" -> orValue(sign, code);
            case "<", ">", "<=", ">=" -> chain(sign, code);
            default -> null;
        };
    }

    private static @Nullable Finding assignmentAsTest(Token sign) {
        Token keyword = sign.parent().role() == Role.HEADER ? Warnings.testOf(sign) : null;
        if (keyword == null) {
            return null;
        }
        Token value = Span.chainFrom(sign.next()).last();
        boolean methodCall =
                value.role() == Role.CALL && value.partner().previous().isField();
        boolean fetches = value.closes() || value.isField();
        if (methodCall || (keyword.is("while") && fetches)) {
            return null;
        }
        return sign.next().is("!") && sign.next().touchesPrevious()
                ? Finding.rewrite(sign, sign.next(), "!=", "warning.reversed", "=!")
                : Finding.at(sign, "warning.assignment").fixedBy(Repair.replace(sign, "==="));
    }

    private static @Nullable Finding testAsAssignment(Token sign) {
        boolean whole = sign.previous().is(Kind.NAME)
                && sign.previous().startsStatement()
                && Warnings.endsStatement(Span.chainFrom(sign.next()).last());
        return whole ? Finding.at(sign, "warning.comparison", sign).fixedBy(Repair.replace(sign, "=")) : null;
    }

    /** {@code count + 1} as a statement, or as the last part of a {@code for}. */
    private static @Nullable Finding sumAsStep(Token sign) {
        Token name = sign.previous();
        Token amount = sign.next();
        boolean statement = name.startsStatement() && Warnings.endsStatement(amount);
        boolean loopStep = name.previous().is(";")
                && sign.parent().role() == Role.HEADER
                && amount.next().is(")");
        return name.is(Kind.NAME) && amount.is(Kind.NUMBER) && (statement || loopStep)
                ? Finding.rewrite(name, amount, name + " " + sign + "= " + amount, "warning.unchanged", name)
                : null;
    }

    private static @Nullable Finding arrowAsTest(Token sign) {
        return sign.parent().role() == Role.HEADER && Warnings.testOf(sign) != null
                ? Finding.rewrite(sign, sign, ">=", "warning.reversed", sign)
                : null;
    }

    /** {@code dx^2 + dy^2}; {@code d ^ 2} alone is a well-known way to turn a direction round. */
    private static @Nullable Finding power(Token sign) {
        Token after = sign.next().next();
        Token before = sign.previous().endsValue()
                ? Span.chainTo(sign.previous()).first().previous()
                : sign;
        boolean summed = after.is("+") || before.is("+");
        boolean squaresNumber = sign.previous().is(Kind.NUMBER) && sign.touchesPrevious();
        return sign.next().is("2") && (summed || squaresNumber)
                ? Finding.at(sign, "warning.power").fixedBy(Repair.replace(sign, "**"))
                : null;
    }

    /** {@code way == "left" || "right"}. */
    private static @Nullable Finding orValue(Token sign, Code code) {
        Token value = sign.next();
        Token equals = sign.previous().previous();
        boolean literals = (value.is(Kind.STRING) || value.is(Kind.NUMBER))
                && sign.previous().is(value.kind());
        boolean alone = value.next().is(")") || value.next().is("||");
        if (!literals || !alone || !(equals.is("==") || equals.is("===")) || Warnings.testOf(sign) == null) {
            return null;
        }
        String subject = code.text(Span.chainTo(equals.previous()));
        return Finding.rewrite(value, value, subject + " " + equals + " " + value, "warning.or-value");
    }

    /** {@code 1 < x < 5}. */
    private static @Nullable Finding chain(Token sign, Code code) {
        Span middle = Span.chainFrom(sign.next());
        Token second = middle.last().next();
        if (!second.isAny(ORDER) || !middle.last().endsValue()) {
            return null;
        }
        String text = code.text(middle);
        return Finding.over(sign, second, "warning.chain", text)
                .fixedBy(Repair.add(middle.last().end(), " && " + text));
    }
}
