package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Parsing;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Role;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says why code does not parse. Rules propose a cause, and the parser is asked whether their
 * repairs really get past it, so a fix that does not help is never offered.
 */
public final class Diagnosis {
    /** The most particular first: several rules can recognise the same stumble. */
    private static final List<Rule> RULES = Stream.of(
                    Blanks.RULES,
                    ForeignComments.RULES,
                    PastedText.RULES,
                    OddCharacters.RULES,
                    WrongBrackets.RULES,
                    DigitsAndLetters.RULES,
                    List.<Rule>of(s -> ForeignBlocks.upTo(s.line().last(), s.code(), s.vocabulary())),
                    Declarations.RULES,
                    BareCalls.RULES,
                    Quotes.RULES,
                    ForeignOperators.RULES,
                    Literals.RULES,
                    Statements.RULES,
                    Brackets.RULES,
                    CurlyBrackets.RULES,
                    Gaps.RULES,
                    Leftovers.RULES)
            .flatMap(List::stream)
            .toList();

    private Diagnosis() {}

    /** Points at the bracket too many, or else at the start of the longest statement. */
    public static Finding tooDeep(Code code) {
        Token longest = code.at(0);
        Token current = longest;
        int length = 0;
        for (Token token : code.tokens()) {
            boolean nested =
                    token.previous().role() == Role.HEADER || token.previous().is("else");
            current = token.startsStatement() && !nested ? token : current;
            if (token.end() - current.start() > length) {
                length = token.end() - current.start();
                longest = current;
            }
        }
        return Finding.at(code.isTooDeep() ? code.last() : longest, "syntax.too-deep");
    }

    public static Finding of(Code code, Parsing.Failed failure, Vocabulary vocabulary) {
        if (failure.isTooDeep()) {
            return tooDeep(code);
        }
        Stumble stumble = new Stumble(code, code.at(failure.offset()), failure.reason(), vocabulary);
        for (Rule rule : RULES) {
            Finding finding = rule.check(stumble);
            if (finding != null) {
                List<Repair> working = new RepairTrial(code, stumble.at()).best(finding);
                if (!finding.guess() || !working.isEmpty()) {
                    return finding.fixedBy(working);
                }
            }
        }
        return Finding.at(stumble.near(), "syntax.unknown", stumble.near());
    }
}
