package fourghosts.server.language.runtime;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import fourghosts.server.language.syntax.Assignments;
import fourghosts.server.language.syntax.PastedText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says why a script stopped, from the interpreter's message, none of which is ever passed on. */
public final class Cause {
    private static final Pattern UNDEFINED =
            Pattern.compile("\"?(.+?)\"? is not defined|Cannot access ['\"](.+)['\"] before.*");
    private static final Pattern CONSTANT = Pattern.compile("Assignment to constant(?: \"(.+)\")?.*");
    private static final Pattern PROPERTY =
            Pattern.compile("(?s)Cannot (?:read|set) property ['\"](.*)['\"] (?:of|from) (?:undefined|null)");
    private static final Pattern NOT_CALLABLE = Pattern.compile("(?s)(.*) is not a function");
    private static final Set<String> BUILT_IN_ERRORS = Set.of(
            "TypeError", "RangeError", "ReferenceError", "SyntaxError", "URIError", "EvalError", "InternalError");

    /** Parts of the rarer messages, and their entries in the catalogue. */
    private static final List<Map.Entry<String, String>> OTHERS = List.of(
            Map.entry("is not a constructor", "runtime.not-a-class"),
            Map.entry("without 'new'", "runtime.needs-new"),
            Map.entry("requires 'new'", "runtime.needs-new"),
            Map.entry("array length", "runtime.list-length"),
            Map.entry("BigInt", "runtime.big-number"),
            Map.entry("ircular", "runtime.circular"),
            Map.entry("JSON", "runtime.json"),
            Map.entry("educe", "runtime.empty-list"),
            Map.entry("destructure", "runtime.nothing"),
            Map.entry("undefined or null", "runtime.nothing"),
            Map.entry("null or undefined", "runtime.nothing"),
            Map.entry("read only", "runtime.read-only"),
            Map.entry("writable", "runtime.read-only"),
            Map.entry("extensible", "runtime.read-only"));

    private Cause() {}

    public static Finding of(Crash crash, String name, String message) {
        Token at = crash.at();
        boolean own = at.statement().is("throw") || (at.is("new") ? at.next() : at).is(name);
        if (own || !BUILT_IN_ERRORS.contains(name)) {
            Token first = at.statement().is("throw") ? at.statement() : at;
            return Finding.over(
                    first,
                    first.lastOnLine(),
                    message.isBlank() ? "runtime.thrown-silently" : "runtime.thrown",
                    message);
        }
        Finding pasted = PastedText.wrapper(crash.code());
        if (pasted != null) {
            return pasted;
        }
        Matcher undefined = UNDEFINED.matcher(message);
        if (name.equals("ReferenceError") && undefined.matches()) {
            String unknown = Objects.requireNonNullElse(undefined.group(1), undefined.group(2));
            return crash.findName(unknown)
                    .map(token -> UnknownName.explain(crash, token))
                    .orElseGet(() -> crash.here("name.variable", unknown));
        }
        Matcher property = PROPERTY.matcher(message);
        if (property.matches()) {
            return MissingValue.explain(crash, property.group(1));
        }
        Matcher callee = NOT_CALLABLE.matcher(message);
        if (callee.matches()) {
            return NotCallable.explain(crash, callee.group(1));
        }
        return rarer(crash, name, message);
    }

    private static Finding rarer(Crash crash, String name, String message) {
        Matcher constant = CONSTANT.matcher(message);
        if (constant.matches()) {
            return constant(
                    crash,
                    Objects.requireNonNullElse(constant.group(1), crash.at().text()));
        }
        if (message.contains("is not iterable")) {
            return notAList(crash);
        }
        if (name.equals("ReferenceError") && message.matches("(?si).*(left.hand|assignment).*")) {
            return Assignments.badTarget(crash.find(token -> token.is("=")).orElse(crash.at()));
        }
        if (name.equals("SyntaxError") && message.contains("already been declared")) {
            Token taken = crash.code()
                    .first(t -> t.isWord() && message.contains('"' + t.text() + '"'))
                    .orElse(crash.at());
            return Finding.at(taken, "syntax.name-taken", taken);
        }
        for (Map.Entry<String, String> other : OTHERS) {
            if (message.contains(other.getKey())) {
                return crash.here(other.getValue());
            }
        }
        if (name.equals("SyntaxError")) {
            Optional<Token> regex = crash.find(t -> t.is(Kind.REGEX) || t.is("RegExp"))
                    .or(() -> crash.code().first(t -> t.is(Kind.REGEX)));
            return regex.map(token -> Finding.at(token, "syntax.pattern"))
                    .orElseGet(() -> crash.here("runtime.unknown"));
        }
        return crash.here(name.equals("RangeError") ? "runtime.range" : "runtime.unknown");
    }

    private static Finding constant(Crash crash, String name) {
        Token use = crash.findName(name).orElse(crash.at());
        Finding finding = Finding.at(use, "runtime.constant", name, crash.lineOf(name));
        return crash.code().tokens().stream()
                .filter(token -> token.is("const") && token.next().is(name) && isVisibleFrom(token, use))
                .reduce((outer, inner) -> inner)
                .map(keyword -> finding.fixedBy(Repair.replace(keyword, "let")))
                .orElse(finding);
    }

    /** Whether a declaration's block, or its loop, holds a token. */
    static boolean isVisibleFrom(Token declaration, Token use) {
        Token block = declaration.parent();
        Token body = block.role() == Role.BLOCK ? block : block.after();
        Token last = body.is("{") ? body.partner() : body.lastOnLine();
        return block.isEdge() || (block.start() < use.start() && use.start() <= last.start());
    }

    private static Finding notAList(Crash crash) {
        Token first = crash.find(token ->
                        token.is("of") || token.is("...") || (token.previous().is("]") && token.is("=")))
                .map(Token::next)
                .orElse(crash.at());
        Span value = Span.chainFrom(first);
        if (value.isOneToken() && crash.isCommand(first)) {
            return Finding.rewrite(first, first, first + "()", "runtime.uncalled", first);
        }
        if (first.is(Kind.NUMBER) && first.previous().is("of")) {
            return Finding.at(first, "runtime.loop-over-number", first);
        }
        return Finding.over(
                first, value.last(), "runtime.not-a-list", crash.code().text(value));
    }
}
