package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;

/**
 * Where the parser gave up, which is often some way past the mistake.
 *
 * @param at the token it could not take, or the last edge
 * @param reason its own words, which are never shown
 */
record Stumble(Code code, Token at, String reason, Vocabulary vocabulary) {
    Token before() {
        return at.previous();
    }

    /** The token in question, or the last one if the code ended too soon. */
    Token near() {
        return at.isEdge() ? before() : at;
    }

    Span line() {
        return Span.line(near());
    }

    /** The start of the statement that the parser was in the middle of. */
    Token head() {
        return at.startsStatement() ? at : before().statement();
    }

    boolean isCallable(String name) {
        Token declared = code.declarations().get(name);
        return declared == null
                ? vocabulary.isCommand(name)
                : declared.previous().is("function");
    }
}
