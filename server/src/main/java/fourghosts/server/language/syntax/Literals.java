package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers, text and parameter lists that the parser rejects from the inside. */
final class Literals {
    static final List<Rule> RULES = List.of(Literals::number, Literals::backslash, Literals::parameter);

    private Literals() {}

    private static @Nullable Finding number(Stumble s) {
        Token number = s.at().is(Kind.NUMBER) ? s.at() : s.before();
        if (!number.is(Kind.NUMBER)) {
            return null;
        }
        if (number.touchesPrevious() && number.previous().is(Kind.NUMBER)) {
            return Finding.over(number.previous(), number, "syntax.number");
        }
        return s.reason().matches("(?i).*(digit|exponent|numeric).*") ? Finding.at(number, "syntax.number") : null;
    }

    private static @Nullable Finding backslash(Stumble s) {
        Token text = s.at();
        if (!text.is(Kind.STRING) || !s.reason().matches("(?i).*(hex digit|escape).*")) {
            return null;
        }
        Change doubled = Change.replace(text, text.text().replace("\\", "\\\\"));
        return Finding.at(text, "syntax.backslash").fixedBy(Repair.change("\\\\", List.of(doubled)));
    }

    private static @Nullable Finding parameter(Stumble s) {
        Token at = s.at();
        boolean value = at.is(Kind.NUMBER) || at.is(Kind.STRING);
        return value && at.parent().role() == Role.PARAMETERS ? Finding.at(at, "syntax.parameter", at) : null;
    }
}
