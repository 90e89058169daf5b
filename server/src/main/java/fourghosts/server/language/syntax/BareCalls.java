package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Keywords;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Commands written without their round brackets, or as everyday English. */
final class BareCalls {
    static final List<Rule> RULES = List.of(
            BareCalls::splitCommand,
            BareCalls::phrase,
            BareCalls::otherBrackets,
            BareCalls::noBrackets,
            BareCalls::prose);

    static final Set<String> UNITS =
            Set.of("step steps tile tiles time times tick ticks second seconds s spaces squares blocks".split(" "));
    private static final Set<String> FILLERS =
            Set.of("move go turn walk run pac pacman to the by for then and please".split(" "));
    private static final Pattern PROSE = Pattern.compile("\\p{L}[\\p{L}\\d ,.'’!?:-]*");

    private BareCalls() {}

    /** {@code pac game()} and {@code can go("up")}. */
    private static @Nullable Finding splitCommand(Stumble s) {
        String joined = Dialect.lower(s.before()) + "_" + Dialect.lower(s.at());
        if (!s.vocabulary().isCommand(joined)) {
            return null;
        }
        String call = s.at().endsLine() ? joined + "()" : joined;
        return Finding.rewrite(s.before(), s.at(), call, "syntax.split-name");
    }

    /** {@code move left 5 times} and {@code go left(5)}. */
    private static @Nullable Finding phrase(Stumble s) {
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

    /** <code>left{5}</code> and {@code left<5>}. */
    private static @Nullable Finding otherBrackets(Stumble s) {
        Token name = s.head();
        Token open = name.next();
        Token close = open.is("<") ? open.next().next() : open.partner();
        if (!s.isCallable(name.text()) || !(open.is("{") && open.isPaired() || open.is("<") && close.is(">"))) {
            return null;
        }
        String inside = s.code().text().substring(open.end(), close.start()).strip();
        return Finding.rewrite(name, close, name + "(" + inside + ")", "syntax.call");
    }

    private static @Nullable Finding noBrackets(Stumble s) {
        Token name = s.before();
        Token first = s.at();
        if (!name.is(Kind.NAME)
                || first.startsLine()
                || !startsValue(first)
                || first.is(Kind.KEYWORD) && !first.endsValue()) {
            return null;
        }
        String command = command(s, name);
        if (command == null) {
            return null;
        }
        if (isCall(first, s) && !command.equals("print") && !name.isField()) {
            return Finding.at(name, "syntax.call", s.vocabulary().example(command))
                    .fixedBy(Repair.add(name.end(), "()"));
        }
        Token last = argumentsEnd(first, s);
        boolean unit = last.isAny(UNITS) && last.previous().is(Kind.NUMBER);
        Span arguments = new Span(first, unit ? last.previous() : last);
        String call = command + "(" + arguments(arguments, command, s) + ")";
        boolean halfBracketed = last.next().is(")") && !last.next().isPaired();
        return Finding.rewrite(name, halfBracketed ? last.next() : last, call, "syntax.call");
    }

    private static @Nullable String command(Stumble s, Token name) {
        if (name.isField() ? name.previous().previous().is("console") : s.isCallable(name.text())) {
            return name.text();
        }
        boolean alone = s.at().endsLine() && !s.at().isWord();
        return name.startsStatement() && !s.code().declares(name.text()) && (alone || !s.at().isWord())
                ? Spelling.nearest(name.text(), s.vocabulary().commands()).orElse(null)
                : null;
    }

    private static boolean startsValue(Token token) {
        return !token.is(Kind.SYMBOL) && !token.isEdge() && !token.isBroken() && Dialect.sign(token) == null;
    }

    private static boolean isCall(Token token, Stumble s) {
        return s.isCallable(token.text()) && token.next().is("(");
    }

    private static Token argumentsEnd(Token first, Stumble s) {
        Token last = first;
        while (!last.endsLine()) {
            Token next = last.next();
            boolean another =
                    last.endsValue() && !last.is(Kind.NAME) && s.isCallable(next.text()) && !next.isAny(UNITS);
            boolean listed = next.is(",") && s.isCallable(next.next().text()) && last.is(Kind.NUMBER);
            if (next.closes() || next.is(";") || next.is("{") || next.isBroken() || another || listed) {
                break;
            }
            last = next.partner();
        }
        return last;
    }

    /** Bare words become text, since no variable has their name. */
    private static String arguments(Span span, String command, Stumble s) {
        List<Token> tokens = span.tokens();
        boolean unknown = span.first().isWord()
                && !span.first().is(Kind.KEYWORD)
                && !s.code().declares(span.first().text());
        if (!unknown || tokens.stream().anyMatch(t -> t.opens() || t.is(Kind.STRING))) {
            return s.code().text(span);
        }
        boolean counted = tokens.size() == 2 && span.last().is(Kind.NUMBER) && !command.equals("print");
        return counted
                ? "\"" + span.first() + "\", " + span.last()
                : "\"" + s.code().text(span) + "\"";
    }

    private static @Nullable Finding prose(Stumble s) {
        Span line = s.line();
        Token second = line.first().next();
        boolean words = line.first().isWord()
                && !line.isOneToken()
                && !line.first().isAny(Keywords.DECLARATIONS)
                && (second.isWord()
                        || second.is(Kind.OPEN_STRING)
                        || second.is(Kind.NUMBER)
                        || second.is(",")
                        || second.is(Kind.STRING));
        boolean known = s.code().declares(line.first().text())
                || line.first().is("import")
                || line.first().is("from")
                || line.first().is("return")
                || line.first().is("else")
                || line.first().is("break");
        if (!words
                || known
                || !line.first().amongStatements()
                || !PROSE.matcher(s.code().text(line)).matches()) {
            return null;
        }
        return Finding.over(line.first(), line.last(), "syntax.prose")
                .fixedBy(Repair.add(line.first().start(), "// "));
    }
}
