package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Instructions and notes in everyday words. */
final class English {
    static final Set<String> UNITS =
            Set.of("step steps tile tiles time times tick ticks second seconds s spaces squares blocks".split(" "));
    private static final Set<String> FILLERS =
            Set.of("move go turn walk run pac pacman to the by for then and please".split(" "));
    private static final Pattern PROSE = Pattern.compile("\\p{L}[\\p{L}\\d ,.'’!?:-]*");

    private static final Set<String> CODE_WORDS =
            Set.of("let", "const", "var", "import", "from", "return", "else", "break", "class");

    private English() {}

    /** {@code move left 5 times} and {@code go left(5)}. */
    static @Nullable Finding phrase(Stumble s) {
        Token first = s.head();
        if (FILLERS.contains(Dialect.lower(first))
                && first.next().equals(s.at())
                && Dialect.sign(first) == null
                && !first.is("then")
                && s.at().isAny(Vocabulary.DIRECTIONS)
                && s.at().next().is("(")) {
            return Finding.rewrite(
                    first,
                    s.at().next().partner(),
                    s.code().text(s.at(), s.at().next().partner()),
                    "syntax.call");
        }
        List<String> meant = new ArrayList<>();
        String count = "";
        for (Token word : new Span(first, first.lastOnLine()).tokens()) {
            String lower = Dialect.lower(word);
            if (Vocabulary.DIRECTIONS.contains(lower)) {
                meant.add(lower);
            } else if (word.text().matches("\\d+") && count.isEmpty()) {
                count = word.text();
            } else if (!FILLERS.contains(lower) && !UNITS.contains(lower)) {
                return null;
            }
        }
        return meant.size() == 1
                ? Finding.rewrite(first, first.lastOnLine(), meant.get(0) + "(" + count + ")", "syntax.call")
                : null;
    }

    /** {@code left(1) 3 times}, {@code left(1) x 3} and {@code 3 times left(1)}. */
    static @Nullable Finding repetition(Stumble s) {
        boolean times =
                s.at().is("times") && s.before().is(Kind.NUMBER) && s.before().startsStatement();
        boolean cross = s.before().is("x")
                && s.at().is(Kind.NUMBER)
                && s.before().previous().role() == Role.CALL;
        if (!times && !cross) {
            return null;
        }
        String count = (times ? s.before() : s.at()).text();
        return Finding.over(s.before(), s.at(), "syntax.loop", ForeignLoops.repeating(count));
    }

    static boolean isProse(Stumble s) {
        Span line = s.line();
        Token first = line.first();
        Token second = first.next();
        boolean code = first.isAny(CODE_WORDS)
                || s.code().declares(first.text())
                || (second.is(Kind.SYMBOL) && !second.is(","));
        return !code
                && !line.isOneToken()
                && first.amongStatements()
                && PROSE.matcher(s.code().text(line)).matches();
    }

    static @Nullable Finding prose(Stumble s) {
        Span line = s.line();
        return isProse(s)
                ? Finding.over(line.first(), line.last(), "syntax.prose")
                        .fixedBy(Repair.add(line.first().start(), "// "))
                : null;
    }
}
