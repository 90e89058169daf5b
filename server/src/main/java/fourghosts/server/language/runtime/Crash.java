package fourghosts.server.language.runtime;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.tree.Outline;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A script that stopped while it ran.
 *
 * @param at the token at the place that the interpreter gave, which is somewhere in the expression
 *     at fault; the last edge if it gave none
 */
public record Crash(Code code, Outline outline, Vocabulary vocabulary, Token at) {

    /** The wanted token nearest to the place: on from it along its line, then back, then anywhere. */
    Optional<Token> find(Predicate<Token> wanted) {
        Span line = Span.line(at);
        return new Span(at, line.last())
                .tokens().stream()
                        .filter(wanted)
                        .findFirst()
                        .or(() -> line.tokens().stream().filter(wanted).reduce((earlier, later) -> later))
                        .or(() -> code.first(token -> token.start() >= at.start() && wanted.test(token)));
    }

    Optional<Token> findName(String name) {
        Predicate<Token> named = token -> token.is(name) && !token.isField();
        return find(named).or(() -> code.first(named));
    }

    Finding here(String key, Object... values) {
        return Finding.over(at, Span.chainFrom(at.is("new") ? at.next() : at).last(), key, values);
    }

    boolean isCommand(Token name) {
        return !name.isField() && vocabulary.isCommand(name.text()) && !outline.owns(name.text());
    }

    /** The line on which one of the learner's names is first declared or set. */
    int lineOf(String name) {
        Integer declared = outline.declared().get(name);
        return declared != null
                ? code.lines().line(declared)
                : code.line(code.first(token -> token.is(name) && token.next().is("="))
                        .orElse(at));
    }
}
