package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Commands written without their round brackets. */
final class BareCalls {
    static final List<Rule> RULES = List.of(
            BareCalls::splitCommand,
            English::phrase,
            BareCalls::otherBrackets,
            English::repetition,
            BareCalls::noBrackets,
            English::prose);

    private BareCalls() {}

    /** {@code pac game()} and {@code can go("up")}. */
    private static @Nullable Finding splitCommand(Stumble s) {
        String letters = Spelling.plain(s.before().text() + s.at().text());
        String joined = s.vocabulary().commands().stream()
                .filter(name -> Spelling.plain(name).equals(letters))
                .findFirst()
                .orElse(null);
        if (joined == null || !s.before().isWord() || !s.at().isWord()) {
            return null;
        }
        String call = s.at().endsLine() ? joined + "()" : joined;
        return Finding.rewrite(s.before(), s.at(), call, "syntax.split-name");
    }

    /** <code>left{5}</code> and {@code left<5>}. */
    private static @Nullable Finding otherBrackets(Stumble s) {
        Token name = s.head();
        Token open = name.next();
        Token close = open.is("<") ? open.next().next() : open.partner();
        if (!s.isCallable(name.text()) || !(open.is("<") ? close.is(">") : open.is("{") && open.isPaired())) {
            return null;
        }
        String inside = s.code().text().substring(open.end(), close.start()).strip();
        return Finding.rewrite(name, close, name + "(" + inside + ")", "syntax.call");
    }

    private static @Nullable Finding noBrackets(Stumble s) {
        Token name = s.before();
        Token first = s.at();
        if (!name.is(Kind.NAME) || first.startsLine() || !startsValue(first)) {
            return null;
        }
        String command = command(s, name);
        boolean sentence = first.isWord()
                && !s.isCallable(first.text())
                && s.line().tokens().size() > 3
                && English.isProse(s);
        boolean argument =
                name.isAny(Vocabulary.DIRECTIONS) && name.parent().previous().is("go");
        if (command == null || argument || (sentence && !command.equals("print"))) {
            return null;
        }
        boolean twoCommands = s.isCallable(first.text()) && (first.next().is("(") || name.isAny(Vocabulary.DIRECTIONS));
        if (twoCommands && !command.equals("print") && !name.isField()) {
            return Finding.at(name, "syntax.call", s.vocabulary().example(command))
                    .fixedBy(Repair.add(name.end(), "()"));
        }
        Token last = argumentsEnd(first, s);
        boolean unit = last.isAny(English.UNITS) && last.previous().is(Kind.NUMBER);
        Span arguments = new Span(first, unit ? last.previous() : last);
        Token start = Span.chainTo(name).first();
        String call =
                (name.isField() ? s.code().text(start, name) : command) + "(" + arguments(arguments, command, s) + ")";
        boolean halfBracketed = last.next().is(")") && !last.next().isPaired();
        Finding finding = Finding.rewrite(start, halfBracketed ? last.next() : last, call, "syntax.call");
        return name.is(command) ? finding : finding.asGuess();
    }

    private static @Nullable String command(Stumble s, Token name) {
        if (name.isField() ? name.previous().previous().is("console") : s.isCallable(name.text())) {
            return name.text();
        }

        return name.startsStatement() && !s.code().declares(name.text()) && !s.at().isWord()
                ? Spelling.nearest(name.text(), s.vocabulary().commands()).orElse(null)
                : null;
    }

    private static boolean startsValue(Token token) {
        return !token.is(Kind.SYMBOL) && token.endsValue() && !token.isBroken() && Dialect.sign(token) == null;
    }

    private static Token argumentsEnd(Token first, Stumble s) {
        Token last = first;
        while (!last.endsLine()) {
            Token next = last.next();
            boolean another =
                    last.endsValue() && !last.is(Kind.NAME) && s.isCallable(next.text()) && !next.isAny(English.UNITS);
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
        if (Vocabulary.DIRECTIONS.contains(command)) {
            return s.code().text(span).replaceFirst("^\\.", "");
        }
        if (!unknown || tokens.stream().anyMatch(t -> t.opens() || t.is(Kind.STRING))) {
            return s.code().text(span);
        }
        boolean counted = tokens.size() == 2 && span.last().is(Kind.NUMBER) && !command.equals("print");
        return counted
                ? "\"" + span.first() + "\", " + span.last()
                : "\"" + s.code().text(span) + "\"";
    }
}
