package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Characters;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Text whose quotes are curly, mismatched, missing, or closed too early. */
final class Quotes {
    static final List<Rule> RULES = List.of(
            Quotes::curly,
            Quotes::apostrophe,
            Quotes::nested,
            Quotes::doubled,
            Quotes::unopened,
            Quotes::mismatched,
            Quotes::twoLines,
            Quotes::unclosed,
            Quotes::prefixed);

    private static final Pattern WORD_THEN_NUMBER = Pattern.compile("^.\\w+(?=,\\s*\\d+\\s*\\))");

    private Quotes() {}

    /**
     * The text at fault. A missing quote makes the next one on the line close it, so what the parser
     * stumbles over is then the word just after.
     */
    private static @Nullable Token suspect(Stumble s) {
        if (s.before().is(Kind.STRING) && s.line().last().is(Kind.OPEN_STRING) && !s.at().startsLine()) {
            return s.at().is(Kind.OPEN_STRING) ? s.at() : s.before();
        }
        return s.at().is(Kind.OPEN_STRING) || s.at().is(Kind.CURLY_STRING) ? s.at() : null;
    }

    private static @Nullable Finding curly(Stumble s) {
        Token text = suspect(s);
        if (text == null) {
            return null;
        }
        int curly = Characters.isCurlyQuote(text.text().charAt(0)) ? 0 : curlyCloser(text.text());
        if (curly < 0) {
            return null;
        }
        List<Change> changes = new ArrayList<>();
        for (Token token : s.code().tokens()) {
            if (token.is(Kind.CURLY_STRING)) {
                String inner = token.text().substring(1, token.text().length() - 1);
                changes.add(Change.replace(token, '"' + inner.replace("\"", "\\\"") + '"'));
            }
        }
        int start = text.start() + curly;
        if (curly > 0) {
            changes.add(new Change(start, start + 1, text.text().substring(0, 1)));
        } else if (text.is(Kind.OPEN_STRING)) {
            changes.add(new Change(start, start + 1, "\""));
            changes.add(Change.insert(text.start() + likelyEnds(text).get(0), "\""));
        }
        int end = text.is(Kind.CURLY_STRING) ? text.end() : start + 1;
        return Finding.between(start, end, "syntax.curly-quotes").fixedBy(Repair.of("fix.straight-quotes", changes));
    }

    private static int curlyCloser(String text) {
        return IntStream.range(1, text.length())
                .filter(i -> Characters.isCurlyQuote(text.charAt(i)) && endsWord(text, i))
                .findFirst()
                .orElse(-1);
    }

    private static boolean endsWord(String text, int quote) {
        return quote + 1 == text.length() || !Character.isLetter(text.charAt(quote + 1));
    }

    private static @Nullable Finding apostrophe(Stumble s) {
        Token text = s.before();
        boolean cutShort = text.is(Kind.STRING) && text.text().matches("(?s)'.*\\p{L}'");
        if (!cutShort || !s.at().isWord() || !s.at().touchesPrevious()) {
            return null;
        }
        int close = s.code().text().lastIndexOf('\'', s.line().last().end() - 1);
        List<Change> changes =
                List.of(new Change(text.start(), text.start() + 1, "\""), new Change(close, close + 1, "\""));
        return Finding.between(text.end() - 1, text.end(), "syntax.apostrophe")
                .fixedBy(Repair.of("fix.double-quotes", changes))
                .asGuess();
    }

    private static @Nullable Finding nested(Stumble s) {
        Token opening = s.before();
        Token closing = s.at();
        while (closing.isWord() && !closing.endsLine()) {
            closing = closing.next();
        }
        boolean hugged = s.at().isWord() && s.at().touchesPrevious() && closing.touchesPrevious();
        if (!hugged || !opening.is(Kind.STRING) || !closing.is(Kind.STRING)) {
            return null;
        }
        if (s.code().declares(s.at().text()) || s.line().last().is(Kind.OPEN_STRING)) {
            return null;
        }
        String other = opening.text().startsWith("'") ? "\"" : "'";
        int first = opening.end() - 1;
        int second = closing.start();
        List<Change> changes = List.of(new Change(first, first + 1, other), new Change(second, second + 1, other));
        return Finding.between(first, second + 1, "syntax.nested-quotes", other).fixedBy(Repair.change(other, changes));
    }

    private static @Nullable Finding doubled(Stumble s) {
        Token quote = s.at();
        if (!quote.is(Kind.OPEN_STRING) || !s.before().is(Kind.STRING) || !quote.touchesPrevious()) {
            return null;
        }
        return Finding.spareCharacter(quote).asGuess();
    }

    private static @Nullable Finding unopened(Stumble s) {
        Token quote = s.line().last();
        if (!quote.is(Kind.OPEN_STRING)
                || !quote.touchesPrevious()
                || !quote.previous().isWord()) {
            return null;
        }
        Token first = quote.previous();
        while (first.previous().isWord() && !first.startsLine()) {
            first = first.previous();
        }
        if (first.previous().is(Kind.STRING)) {
            return null;
        }
        return Finding.between(first.start(), quote.start() + 1, "syntax.quote-unopened")
                .fixedBy(Repair.add(first.start(), quote.text().substring(0, 1)))
                .asGuess();
    }

    private static @Nullable Finding mismatched(Stumble s) {
        Token text = suspect(s);
        if (text == null) {
            return null;
        }
        String quote = text.text().substring(0, 1);
        int other = text.text().lastIndexOf(quote.equals("'") ? '"' : '\'');
        if (other <= 0 || !endsWord(text.text(), other)) {
            return null;
        }
        int at = text.start() + other;
        return Finding.between(text.start(), at + 1, "syntax.quotes-differ", quote)
                .fixedBy(Repair.change(quote, List.of(new Change(at, at + 1, quote))))
                .asGuess();
    }

    private static @Nullable Finding twoLines(Stumble s) {
        Token opening = s.at();
        Token closing = opening.next().lastOnLine();
        boolean bothOpen = opening.is(Kind.OPEN_STRING) && closing.is(Kind.OPEN_STRING);
        if (!bothOpen || !closing.touchesPrevious() || !closing.text().matches(".[);]*")) {
            return null;
        }
        List<Change> changes = Stream.of(opening, closing)
                .map(quote -> new Change(quote.start(), quote.start() + 1, "`"))
                .toList();
        return Finding.at(opening, "syntax.text-lines")
                .fixedBy(Repair.change("` `", changes))
                .asGuess();
    }

    private static @Nullable Finding unclosed(Stumble s) {
        Token text = suspect(s);
        if (text == null) {
            return null;
        }
        Token opening = text;
        while (opening.previous().role() == Role.HOLE && opening.previous().closes()) {
            Token hole = opening.previous().partner();
            opening = hole.previous().is(Kind.TEMPLATE) ? hole.previous() : hole;
        }
        String quote = opening.text().substring(0, 1);
        List<Repair> repairs = likelyEnds(text).stream()
                .map(end -> Repair.add(text.start() + end, quote))
                .toList();
        int end = Math.min(text.end(), s.code().endOfLine(opening.start()));
        return Finding.between(opening.start(), end, "syntax.quote-unclosed", quote)
                .fixedBy(repairs);
    }

    /** Where in its first line the text was probably meant to stop, the likeliest first. */
    private static List<Integer> likelyEnds(Token token) {
        String text = token.text().lines().findFirst().orElse("");
        int last = token.is(Kind.STRING) ? text.length() - 1 : text.length();
        List<Integer> ends = new ArrayList<>();
        Matcher argument = WORD_THEN_NUMBER.matcher(text);
        if (argument.find()) {
            ends.add(argument.end());
        }
        int depth = 0;
        for (int i = 0; i < last && depth >= 0; i++) {
            depth += "([".indexOf(text.charAt(i)) >= 0 ? 1 : ")]".indexOf(text.charAt(i)) >= 0 ? -1 : 0;
            if (depth < 0) {
                ends.add(i);
            }
        }
        while (last > 1 && ")]};,+ \t".indexOf(text.charAt(last - 1)) >= 0) {
            last--;
        }
        ends.add(last);
        return ends;
    }

    /** Python's {@code f"{x}"}. */
    private static @Nullable Finding prefixed(Stumble s) {
        Token text = s.at();
        if (!s.before().is("f") || !text.is(Kind.STRING) || !text.touchesPrevious()) {
            return null;
        }
        String inner = text.text().substring(1, text.text().length() - 1);
        return Finding.rewrite(s.before(), text, '`' + inner.replace("{", "${") + '`', "syntax.f-string");
    }
}
