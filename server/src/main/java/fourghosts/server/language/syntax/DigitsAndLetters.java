package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code 1eft(1O)}: a digit misread as a letter, or a letter as a digit, in copying from paper. */
final class DigitsAndLetters {
    static final List<Rule> RULES = List.of(DigitsAndLetters::mixedUp);

    private DigitsAndLetters() {}

    private static @Nullable Finding mixedUp(Stumble s) {
        Token number = s.at();
        String typed = number.text();
        String letters = typed.replaceFirst("^\\d+", "");
        if (!number.is(Kind.NUMBER) || letters.isEmpty() || s.code().declares(letters)) {
            return null;
        }
        String word = typed.replace('1', 'l').replace('0', 'o');
        if (number.next().is("(") && s.isCallable(word)) {
            return Finding.rewrite(number, number, word, "name.command-near", typed);
        }
        return Spelling.asDigits(typed)
                .map(digits -> Finding.rewrite(number, number, digits, "name.number"))
                .orElse(null);
    }
}
