package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Keywords;
import fourghosts.server.language.source.Span;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the JavaScript for a loop written some other way. */
final class ForeignLoops {
    private static final Pattern FROM_TO =
            Pattern.compile("(\\w+) *(?:=|in|from) *(\\w+) *(?:,|to|\\.\\.) *([\\w.]+)(?: *, *(-?\\d+))?");
    private static final Pattern TIMES = Pattern.compile("(?i)\\(?([\\w.]+?)\\)?(?: ?times|x)?");

    private ForeignLoops() {}

    static @Nullable Finding forLoop(Token word, Code code) {
        Token open = word.next();
        boolean bracketed = open.is("await") || (open.is("(") && !open.after().is("times"));
        boolean plain = word.is("for") && bracketed && !ForeignBlocks.continuesForeign(open.after());
        Header header = plain ? new Header(word, open.partner()) : Header.from(word);
        if (header == null || open.is("await") || (bracketed && !open.isPaired())) {
            return null;
        }
        String loop = header.isBare() ? null : translated(header.content(), code);
        if (loop != null) {
            return header.rewrite(code, loop, "syntax.loop");
        }
        if (plain || (word.is(Kind.NAME) && header.isBare())) {
            return null;
        }
        if (header.isBracketed() && header.end().equals(header.last())) {
            return Finding.rewrite(word, word, "for", "syntax.keyword", word);
        }
        String content = header.isBare() ? "" : code.text(header.content());
        String walk = header.isBare() ? null : walk(header.content(), code);
        if (walk != null || content.contains(";")) {
            return header.rewrite(code, walk != null ? walk : "for (" + content + ")", "syntax.loop");
        }
        return Finding.over(word, header.end(), "syntax.loop", repeating("3"));
    }

    /** A counting loop for a header that is not JavaScript even inside brackets. */
    private static @Nullable String translated(Span content, Code code) {
        Token name =
                content.first().isAny(Keywords.DECLARATIONS) ? content.first().next() : content.first();
        Token range = name.next().next();
        if (range.is("range") && range.next().is("(") && !code.declares("range")) {
            return range(
                    name.text(),
                    Span.inside(range.next()).stream().map(code::text).toList());
        }
        String text = code.text(name, content.last());
        Matcher fromTo = FROM_TO.matcher(text);
        if (text.length() < 80 && fromTo.matches()) {
            String step = fromTo.group(4) == null ? "1" : fromTo.group(4);
            String test = step.startsWith("-") ? ">=" : "<=";
            return counting(fromTo.group(1), fromTo.group(2), test, fromTo.group(3), step);
        }
        boolean count = name.is(Kind.NUMBER) || content.last().is("times");
        return count ? times(text) : null;
    }

    private static @Nullable String walk(Span content, Code code) {
        Token name = content.first();
        if (name.is("each") || name.isAny(Keywords.DECLARATIONS)) {
            name = name.next();
        }
        boolean walks = (name.next().is("in") || name.next().is("of"))
                && Span.chainFrom(name.next().next()).last().equals(content.last());
        return walks ? "for (const " + name + " of " + code.text(name.next().next(), content.last()) + ")" : null;
    }

    private static String range(String name, List<String> bounds) {
        String step = bounds.size() > 2 ? bounds.get(2) : "1";
        String from = bounds.size() > 1 ? bounds.get(0) : "0";
        String to = bounds.isEmpty() ? "3" : bounds.get(bounds.size() > 1 ? 1 : 0);
        return counting(name, from, step.startsWith("-") ? ">" : "<", to, step);
    }

    private static @Nullable String times(String text) {
        Matcher times = TIMES.matcher(text);
        if (text.length() > 40 || !times.matches()) {
            return null;
        }
        String count = text.matches("\\w+") && !Character.isDigit(text.charAt(0)) ? text : times.group(1);
        return repeating(count);
    }

    static String repeating(String count) {
        return counting(count.equals("i") ? "j" : "i", "0", "<", count, "1");
    }

    private static String counting(String name, String from, String test, String to, String step) {
        String advance = step.equals("1") ? "++" : step.equals("-1") ? "--" : " += " + step;
        return "for (let %1$s = %2$s; %1$s %3$s %4$s; %1$s%5$s)".formatted(name, from, test, to, advance);
    }

    /** {@code repeat 3}, {@code do 3 times}, {@code repeat until ...} and {@code forever}. */
    static @Nullable Finding repeat(Token word, Code code) {
        Token next = word.next();
        boolean counts = next.is(Kind.NUMBER) || next.is(Kind.NAME) || next.is("(") || next.is("while");
        boolean bare = word.endsLine() || next.is("{") || next.is("do") || (next.is(":") && next.endsLine());
        boolean label =
                next.is(":") && next.next().is(Kind.KEYWORD) && !next.next().is("if");
        if (word.is("do") ? !next.is(Kind.NUMBER) : label || !(counts || bare)) {
            return null;
        }
        Header header = Header.from(word);
        if (header == null) {
            return null;
        }
        String loop = repeated(header, code);
        return loop == null
                ? Finding.over(word, header.end(), "syntax.loop", repeating("3"))
                : header.rewrite(code, loop, "syntax.loop");
    }

    private static @Nullable String repeated(Header header, Code code) {
        Token first = header.keyword().next();
        if (Dialect.lower(header.keyword()).equals("forever") || first.is("forever")) {
            return "while (true)";
        }
        if (header.isBare()) {
            return null;
        }
        if ((first.is("until") || first.is("while")) && !first.equals(header.last())) {
            String test = Dialect.translate(code, new Header(first, header.last()).content());
            return first.is("until") ? "while (!(" + test + "))" : "while (" + test + ")";
        }
        return times(code.text(header.content()));
    }
}
