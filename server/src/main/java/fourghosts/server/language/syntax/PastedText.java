package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What comes along when code is copied from a worksheet, a chat or a web page. */
public final class PastedText {
    static final List<Rule> RULES = List.of(s -> wrapper(s.code()), PastedText::lineMarks);

    private static final Pattern WRAPPER = Pattern.compile(
            "^[ \\t]*+(```[a-zA-Z]*+|</?script>)[ \\t]*+$\\R?|(^<script>|</script>$)", Pattern.MULTILINE);
    private static final Set<String> BULLETS = Set.of(">>>", ">", "•", "*", "●", "·");

    private PastedText() {}

    /** Markdown fences and script tags. Two fences are valid JavaScript, and fail only when run. */
    public static @Nullable Finding wrapper(Code code) {
        List<MatchResult> found = WRAPPER.matcher(code.text()).results().toList();
        if (found.isEmpty()) {
            return null;
        }
        MatchResult first = found.get(0);
        int mark = first.group(1) == null ? 2 : 1;
        if (code.at(first.start(mark)).start() != first.start(mark)) {
            return null;
        }
        List<Change> changes =
                found.stream().map(m -> new Change(m.start(), m.end(), "")).toList();
        return Finding.between(first.start(mark), first.end(mark), "syntax.pasted", first.group(mark))
                .fixedBy(Repair.of("fix.clean", changes));
    }

    private static @Nullable Finding lineMarks(Stumble s) {
        Token first = s.line().first();
        if (!isLineMark(first)) {
            return null;
        }
        List<Change> changes = s.code().tokens().stream()
                .filter(PastedText::isLineMark)
                .map(mark -> Change.remove(mark, markEnd(mark)))
                .toList();
        Token last = markEnd(first);
        return Finding.over(first, last, "syntax.pasted", s.code().text(first, last))
                .fixedBy(Repair.of("fix.clean", changes))
                .asGuess();
    }

    private static boolean isLineMark(Token token) {
        if (!token.startsLine() || !(token.is(Kind.NUMBER) || token.isAny(BULLETS))) {
            return false;
        }
        Token first = markEnd(token).next();
        boolean call = first.is(Kind.NAME) && first.next().is("(");
        return !first.startsLine() && (call || first.is(Kind.KEYWORD) || first.is("}"));
    }

    private static Token markEnd(Token mark) {
        Token next = mark.next();
        return next.touchesPrevious() && (next.is(")") || next.is(":")) ? next : mark;
    }
}
