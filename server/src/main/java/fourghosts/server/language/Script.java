package fourghosts.server.language;

import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.runtime.Cause;
import fourghosts.server.language.runtime.Crash;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Lines;
import fourghosts.server.language.source.Separated;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.tree.Outline;
import fourghosts.server.language.warning.Warnings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code that parses. Every problem it words is placed in the code as typed. */
public final class Script implements Reading {
    private final Code code;
    private final Separated separated;
    private final Outline outline;
    private final Vocabulary vocabulary;
    private final Wording wording;

    Script(Code code, Separated separated, Outline outline, Vocabulary vocabulary) {
        this.code = code;
        this.separated = separated;
        this.outline = outline;
        this.vocabulary = vocabulary;
        this.wording = new Wording(code);
    }

    /** Plain JavaScript, to run as a non-strict script. It has the same lines as the typed code. */
    public String source() {
        return separated.source();
    }

    public List<Problem> warnings() {
        return Warnings.of(code, outline, vocabulary).stream()
                .map(wording::problem)
                .toList();
    }

    public CodeShape shape() {
        return outline.shape();
    }

    /** Words an uncaught error: of kind name or runtime, or syntax for a habit that happens to parse. */
    public Problem explain(Thrown thrown) {
        Crash crash = new Crash(code, outline, vocabulary, tokenAt(thrown.position()));
        return wording.problem(Cause.of(crash, thrown.name(), thrown.message()));
    }

    /** A problem, such as a limit, that underlines the call or word at a position. */
    public Problem problemAt(Problem.Kind kind, @Nullable Position position, String message) {
        Token token = tokenAt(position);
        Token last = token.is("{") ? token : Span.chainFrom(token).last();
        return wording.problem(kind, token.start(), last.end(), message);
    }

    /** The call of a command that the stack places at a position. */
    public CallSite callAt(String command, @Nullable Position position) {
        Token token = tokenAt(position);
        Span call = Span.chainFrom(token);
        boolean written = token.is(command) && token.next().is("(");
        return new CallSite(
                code, vocabulary, written ? new Span(token, token.next().partner()) : call, written);
    }

    private Token tokenAt(@Nullable Position position) {
        if (position == null) {
            return code.last().next();
        }
        int offset = new Lines(source()).offset(position.line(), position.column());
        return code.at(separated.typedOffset(offset));
    }
}
