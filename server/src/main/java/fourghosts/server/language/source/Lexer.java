package fourghosts.server.language.source;

import static fourghosts.server.language.source.Scanner.NEVER;

import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;

/**
 * Splits any text into tokens in one pass. Unlike the parser's own lexer it never gives up: what is
 * not JavaScript becomes a broken token, which is what a good message is made from.
 */
final class Lexer {
    private static final String SYMBOLS = "(){}[];,.<>+-*/%&|^!~?:=";

    private final String code;
    private final Scanner scan;
    private final Structure structure = new Structure();
    private int at;
    private boolean newLine = true;

    Lexer(String code) {
        this.code = code;
        this.scan = new Scanner(code);
    }

    Structure read() {
        while (at < code.length() && !structure.isTooDeep()) {
            if (!skipSpaceOrComment()) {
                readToken();
            }
        }
        structure.finish(code.length());
        return structure;
    }

    private boolean skipSpaceOrComment() {
        char c = code.charAt(at);
        if (Characters.isSpace(c)) {
            newLine |= Characters.isLineBreak(c);
            at++;
        } else if (startsLineComment()) {
            at = scan.line(at);
        } else if (code.startsWith("/*", at)) {
            skipBlockComment();
        } else {
            return false;
        }
        return true;
    }

    private boolean startsLineComment() {
        return code.startsWith("//", at)
                || code.startsWith("<!--", at)
                || (newLine && code.startsWith("-->", at))
                || (at == 0 && code.startsWith("#!"));
    }

    private void skipBlockComment() {
        int close = code.indexOf("*/", at + 2);
        if (close < 0) {
            add(Kind.OPEN_COMMENT, code.length());
            return;
        }
        for (; at < close + 2; at++) {
            newLine |= Characters.isLineBreak(code.charAt(at));
        }
    }

    private void readToken() {
        int c = scan.charAt(at);
        if (Characters.startsName(c) || code.startsWith("\\u", at)) {
            add(Kind.NAME, scan.name(at + Character.charCount(c)));
        } else if (Characters.isDigit(c) || (c == '.' && Characters.isDigit(scan.charAt(at + 1)))) {
            add(Kind.NUMBER, scan.number(at));
        } else if (c == '"' || c == '\'') {
            addUnlessOpen(Kind.STRING, scan.string(at), Kind.OPEN_STRING);
        } else if (c == '`') {
            readTemplate(at + 1);
        } else if (c == '/' && !structure.last().endsValue()) {
            addUnlessOpen(Kind.REGEX, scan.regex(at), Kind.STRAY);
        } else if (SYMBOLS.indexOf(c) >= 0) {
            Token symbol = add(Kind.SYMBOL, scan.symbol(at));
            if (symbol.closes() && symbol.role() == Role.HOLE) {
                readTemplate(at);
            }
        } else if (c == '#' && structure.isInClass() && Characters.startsName(scan.charAt(at + 1))) {
            add(Kind.NAME, scan.name(at + 1));
        } else if (Characters.isCurlyQuote(c)) {
            addUnlessOpen(Kind.CURLY_STRING, scan.curlyString(at), Kind.OPEN_STRING);
        } else {
            add(Kind.STRAY, at + Character.charCount(c));
        }
    }

    private void readTemplate(int from) {
        int stop = scan.templateText(from);
        if (stop == NEVER) {
            add(Kind.OPEN_STRING, code.length());
        } else if (code.charAt(stop) == '`') {
            add(Kind.TEMPLATE, stop + 1);
        } else {
            if (stop > at) {
                add(Kind.TEMPLATE, stop);
            }
            add(Kind.SYMBOL, stop + 2);
        }
    }

    /** What never closes takes the rest of its line, so no stretch of text is scanned twice over. */
    private void addUnlessOpen(Kind closed, int end, Kind open) {
        add(end == NEVER ? open : closed, end == NEVER ? scan.line(at) : end);
    }

    private Token add(Kind kind, int end) {
        Token token = new Token(kind, code.substring(at, end), at, newLine);
        structure.add(token);
        at = end;
        newLine = false;
        return token;
    }
}
