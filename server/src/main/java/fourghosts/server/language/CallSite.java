package fourghosts.server.language;

import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a command was called. When the call is not written out there, as in {@code plan[0](-2)},
 * problems underline what is there and no fix is offered.
 */
public final class CallSite {
    private final Code code;
    private final Vocabulary vocabulary;
    private final Span call;
    private final boolean written;
    private final List<Span> arguments;
    private final Wording wording;

    CallSite(Code code, Vocabulary vocabulary, Span call, boolean written) {
        List<Span> typed = written ? Span.inside(call.first().next()) : List.of();
        this.code = code;
        this.vocabulary = vocabulary;
        this.call = call;
        this.written =
                written && typed.stream().noneMatch(argument -> argument.first().is("..."));
        this.arguments = this.written ? typed : List.of();
        this.wording = new Wording(code);
    }

    /** A problem that underlines the whole call. */
    public Problem problem(Problem.Kind kind, String message) {
        return wording.problem(kind, call.first().start(), call.last().end(), message);
    }

    /**
     * An argument error that underlines one argument, counted from 0, or else the whole call. If the
     * argument is a blank in quotes, the problem is that blank.
     */
    public Problem argumentProblem(int index, String message) {
        Span place = argument(index).orElse(call);
        if (isBlank(place)) {
            String blank = place.first().text();
            return wording.problem(Finding.at(place.first(), "blank.unfilled", blank.substring(1, blank.length() - 1)));
        }
        return wording.problem(
                Problem.Kind.ARGUMENT, place.first().start(), place.last().end(), message);
    }

    /**
     * "Change to ..." for one argument. Null unless that argument is a plain number, string or
     * command name, since replacing a sum or a variable would lose the learner's work.
     */
    public @Nullable Fix replaceArgument(int index, String text) {
        return argument(index)
                .filter(this::isPlain)
                .map(span -> replace(span, text))
                .orElse(null);
    }

    /** "Change to ..." for the whole call. Null unless every argument is plain. */
    public @Nullable Fix replaceCall(String text) {
        return written && arguments.stream().allMatch(this::isPlain) ? replace(call, text) : null;
    }

    private Optional<Span> argument(int index) {
        return index >= 0 && index < arguments.size() ? Optional.of(arguments.get(index)) : Optional.empty();
    }

    private boolean isPlain(Span argument) {
        Token value = argument.first().is("-") ? argument.first().next() : argument.first();
        boolean command = vocabulary.isCommand(value.text()) && !code.declares(value.text());
        return value.equals(argument.last()) && (value.is(Kind.NUMBER) || value.is(Kind.STRING) || command);
    }

    private static boolean isBlank(Span argument) {
        return argument.isOneToken() && argument.first().text().matches("[\"']\\?{3,}[\"']");
    }

    private Fix replace(Span span, String text) {
        return wording.fix(Repair.replace(span.first(), span.last(), text));
    }
}
