package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Keywords;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Variables that are declared the wrong way, twice, or with a name that cannot be one. */
final class Declarations {
    static final List<Rule> RULES = List.of(
            Declarations::twice,
            Declarations::otherWord,
            Declarations::badName,
            Declarations::badValue,
            Declarations::misspeltKeyword);

    private static final Set<String> OTHER_WORDS =
            Set.of("local int float double string str bool boolean number variable dim set make final val".split(" "));
    private static final List<String> KEYWORDS =
            List.of("let const var else return function if while for break continue new".split(" "));

    private Declarations() {}

    private static @Nullable Finding twice(Stumble s) {
        boolean inForHeader = s.at().parent().previous().is("for");
        if (inForHeader || !s.reason().contains("already been declared")) {
            return null;
        }
        Token name = s.at().is(Kind.KEYWORD) ? s.at().next() : s.at();
        Token keyword = name.previous();
        Token first = s.code().declarations().get(name.text());
        if (!keyword.isAny(Keywords.DECLARATIONS)
                || first == null
                || !first.previous().isAny(Keywords.DECLARATIONS)
                || first.equals(name)) {
            return Finding.at(name, "syntax.name-taken", name);
        }
        List<Change> changes = new ArrayList<>(List.of(Change.remove(keyword, keyword)));
        if (first.previous().is("const")) {
            changes.add(Change.replace(first.previous(), "let"));
        }
        return Finding.over(
                        keyword, name, "syntax.declared-twice", name, s.code().line(first), keyword)
                .fixedBy(new Repair("fix.remove", keyword.text(), changes));
    }

    /** {@code local x = 1}, {@code int x = 1} and {@code set x to 1}. */
    private static @Nullable Finding otherWord(Stumble s) {
        Token word = s.before();
        Token name = s.at();
        boolean first = word.startsStatement() || word.previous().role() == Role.HEADER;
        if (!first || !word.is(Kind.NAME) || !name.is(Kind.NAME) || name.startsLine()) {
            return null;
        }
        Token sign = name.next();
        if (OTHER_WORDS.contains(Dialect.lower(word)) && (sign.is("=") || sign.is("to"))) {
            String text = (s.code().declares(name.text()) ? "" : "let ") + name + " =";
            return Finding.rewrite(word, sign, text, "syntax.variable");
        }
        if (word.is("local")) {
            return Finding.rewrite(word, name, "let " + name, "syntax.variable");
        }
        boolean keyword = Spelling.nearest(word.text(), Keywords.DECLARATIONS).isPresent();
        if (sign.is("=") && keyword) {
            return misspelt(word);
        }
        return sign.is("=") && Dialect.sign(word) == null ? splitName(s.code(), word) : null;
    }

    private static @Nullable Finding badName(Stumble s) {
        Token at = s.at();
        Token before = s.before();
        if (declares(before) && !at.startsLine()) {
            if (at.is(Kind.KEYWORD)) {
                return Finding.at(at, "syntax.reserved", at);
            }
            return at.is(Kind.NUMBER) ? Finding.at(at, "syntax.name-digit") : null;
        }

        if (at.is("=") && declares(before.previous()) && before.is(Kind.KEYWORD)) {
            return Finding.at(before, "syntax.reserved", before);
        }
        boolean more = at.isWord() || (at.is("-") && at.next().isWord()) || at.is(Kind.NUMBER);
        boolean assigned = nameEnd(before).next().is("=");
        return declares(before.previous()) && more && assigned ? splitName(s.code(), before) : null;
    }

    private static boolean declares(Token keyword) {
        return keyword.is(Kind.KEYWORD) && (keyword.isAny(Keywords.DECLARATIONS) || keyword.is("function"));
    }

    private static Token nameEnd(Token first) {
        Token last = first;
        while (!last.endsLine()
                && (last.next().isWord() || last.next().is("-") || last.next().is(Kind.NUMBER))) {
            last = last.next();
        }
        return last;
    }

    /** A name with spaces or dashes in it; the fix joins it wherever it is used. */
    static Finding splitName(Code code, Token first) {
        Token last = nameEnd(first);
        String typed = code.text(first, last);
        String joined = typed.replaceAll("[\\s-]+", "_");
        List<Change> changes = new ArrayList<>();
        int done = 0;
        for (Token token : code.tokens()) {
            int end = token.start() + typed.length();
            if (token.start() >= done
                    && token.is(first.text())
                    && code.at(end - 1).end() == end
                    && code.text().startsWith(typed, token.start())) {
                changes.add(new Change(token.start(), end, joined));
                done = end;
            }
        }
        return Finding.over(first, last, "syntax.split-name", joined).fixedBy(Repair.change(joined, changes));
    }

    /** What follows the name is not {@code =} and a value. */
    private static @Nullable Finding badValue(Stumble s) {
        Token at = s.at();
        Token name = s.before().is(Kind.NAME) && declares(s.before().previous()) ? s.before() : at;
        if (!name.is(Kind.NAME) || !name.previous().isAny(Keywords.DECLARATIONS)) {
            return null;
        }
        Token sign = name.next();
        Finding finding = Finding.over(name.previous(), name, "syntax.value-missing", name.previous(), name);
        if (name.endsLine() || sign.is(";")) {
            return name.previous().is("const") ? finding : null;
        }
        Token last = Set.of(":=", "<-").contains(sign.text() + sign.next()) ? sign.next() : sign;
        return finding.fixedBy(Repair.replace(sign, last, "="), Repair.add(name.end(), " ="))
                .asGuess();
    }

    private static @Nullable Finding misspeltKeyword(Stumble s) {
        Token word = s.before().is(Kind.NAME) ? s.before() : s.head();
        boolean unknown = word.is(Kind.NAME) && !s.code().declares(word.text()) && !s.isCallable(word.text());
        if (!unknown || !word.startsStatement() || Dialect.sign(word) != null) {
            return null;
        }
        Finding finding =
                Spelling.nearest(word.text(), s.vocabulary().commands()).isPresent() ? null : misspelt(word);
        return finding == null ? null : finding.asGuess();
    }

    private static @Nullable Finding misspelt(Token word) {
        return Spelling.nearest(word.text(), KEYWORDS)
                .map(keyword -> Finding.rewrite(word, word, keyword, "syntax.keyword", word))
                .orElse(null);
    }
}
