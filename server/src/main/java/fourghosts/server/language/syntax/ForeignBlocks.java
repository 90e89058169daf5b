package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.finding.Spelling;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Conditions, loops and functions written as in Python, Lua or Scratch. Some of these are valid
 * JavaScript up to a point, so the search runs from the top and serves run-time errors too.
 */
public final class ForeignBlocks {
    private static final Set<String> AFTER_TEST =
            Set.of(":", "then", "&&", "||", "and", "or", "==", "===", "!=", "!==", "<", ">", "<=", ">=");
    private static final List<String> HEADER_WORDS = List.of("if", "while", "for", "switch");
    private static final Set<String> ENDS = Set.of("end", "endif", "endfor", "endwhile");

    private ForeignBlocks() {}

    /** The first foreign block that starts at or before a token. */
    public static @Nullable Finding upTo(Token limit, Code code, Vocabulary vocabulary) {
        for (Token token : code.tokens()) {
            if (token.start() > limit.start()) {
                break;
            }
            boolean starts = token.startsStatement() || (token.startsLine() && token.amongStatements());
            boolean known = code.declares(token.text()) || vocabulary.isCommand(token.text());
            Finding finding = starts && token.isWord() && !known ? at(token, code) : null;
            if (finding != null) {
                return finding;
            }
        }
        return null;
    }

    private static @Nullable Finding at(Token word, Code code) {
        return switch (Dialect.lower(word)) {
            case "if" -> test(word, code, "if");
            case "while" -> test(word, code, "while");
            case "elif", "elseif", "elsif" -> test(word, code, "else if");
            case "else", "otherwise" -> otherwise(word, code);
            case "try" -> word.next().is(":") ? Finding.at(word, "syntax.try") : null;
            case "for" -> ForeignLoops.forLoop(word, code);
            case "repeat", "loop", "do", "forever" -> ForeignLoops.repeat(word, code);
            default -> word.isAny(ENDS) ? end(word, code) : misspeltOrFunction(word, code);
        };
    }

    private static @Nullable Finding test(Token word, Code code, String keyword) {
        if (word.is(keyword)
                && word.next().is("(")
                && !continuesForeign(word.next().after())) {
            return null;
        }
        Header header = Header.from(word);
        if (header == null) {
            return null;
        }
        if (header.isBare()) {
            return word.is(Kind.KEYWORD) ? Finding.at(word, "syntax.test-missing", word) : null;
        }
        String javaScript = keyword + " (" + Dialect.translate(code, header.content()) + ")";
        if (keyword.startsWith("else")) {
            return header.rewrite(code, javaScript, "syntax.else-if");
        }
        if (header.isBracketed() && header.end().equals(header.last())) {
            return Finding.rewrite(word, word, keyword, "syntax.keyword", word);
        }
        String key = header.end().is(":") ? "syntax.colon" : "syntax.then";
        return header.rewrite(code, javaScript, header.end().equals(header.last()) ? "syntax.test" : key);
    }

    /** Whether what follows a header's brackets shows that the header is not JavaScript. */
    static boolean continuesForeign(Token after) {
        return after.isAny(AFTER_TEST) || (after.is("do") && !after.next().is("{"));
    }

    private static @Nullable Finding otherwise(Token word, Code code) {
        return word.next().is(":") ? new Header(word, word).rewrite(code, "else", "syntax.colon") : null;
    }

    private static @Nullable Finding misspeltOrFunction(Token word, Code code) {
        if (word.is(Kind.NAME) && word.next().is("(") && word.next().after().is("{")) {
            Optional<String> keyword = Spelling.nearest(word.text(), HEADER_WORDS);
            if (keyword.isPresent()) {
                return Finding.rewrite(word, word, keyword.get(), "syntax.keyword", word);
            }
        }
        return ForeignFunctions.at(word, code);
    }

    private static @Nullable Finding end(Token end, Code code) {
        if (!end.endsLine()) {
            return null;
        }
        Finding finding = Finding.at(end, "syntax.end", end);
        if (end.parent().opens() && !end.parent().isPaired()) {
            return finding.fixedBy(Repair.replace(end, "}"));
        }
        Token header = CurlyBrackets.headerWithoutBrace(code, end);
        if (header == null) {
            return finding.fixedBy(Repair.remove(end));
        }
        List<Change> braces = List.of(Change.insert(header.end(), " {"), Change.replace(end, "}"));
        return finding.fixedBy(Repair.change("{ }", braces));
    }
}
