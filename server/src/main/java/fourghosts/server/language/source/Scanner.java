package fourghosts.server.language.source;

import static fourghosts.server.language.source.Characters.continuesName;
import static fourghosts.server.language.source.Characters.isCurlyQuote;
import static fourghosts.server.language.source.Characters.isCurlySingleQuote;
import static fourghosts.server.language.source.Characters.isDigit;
import static fourghosts.server.language.source.Characters.isLineBreak;

import java.util.Set;

/** Finds where a token that starts at a given offset ends. */
final class Scanner {
    static final int NEVER = -1;

    private static final Set<String> LONG_SYMBOLS = Set.of("""
          >>>= ... === !== **= <<= >>= >>> &&= ||= ??= => == != <= >= && || ?? ?. ++ -- += -= *= \
          /= %= &= |= ^= << >> **""".split(" "));

    private final String code;

    Scanner(String code) {
        this.code = code;
    }

    int charAt(int offset) {
        return offset < code.length() ? code.codePointAt(offset) : -1;
    }

    int line(int from) {
        int at = from;
        while (at < code.length() && !isLineBreak(code.charAt(at))) {
            at++;
        }
        return at;
    }

    int name(int from) {
        int at = from;
        while (at < code.length()) {
            int c = charAt(at);
            if (continuesName(c)) {
                at += Character.charCount(c);
            } else if (code.startsWith("\\u", at)) {
                at += 2;
                if (charAt(at) == '{') {
                    at = codePointEscape(at + 1);
                }
            } else {
                break;
            }
        }
        return at;
    }

    private int codePointEscape(int from) {
        int at = from;
        while (Character.digit(charAt(at), 16) >= 0) {
            at++;
        }
        return charAt(at) == '}' ? at + 1 : at;
    }

    /** Takes in letters stuck to the number too, so that {@code 4d} is one faulty token. */
    int number(int from) {
        int at = digits(from);
        if (charAt(at) == '.') {
            at = digits(at + 1);
        }
        boolean signed = charAt(at + 1) == '+' || charAt(at + 1) == '-';
        if ((charAt(at) == 'e' || charAt(at) == 'E') && signed && isDigit(charAt(at + 2))) {
            at += 2;
        }
        return name(at);
    }

    private int digits(int from) {
        int at = from;
        while (isDigit(charAt(at)) || charAt(at) == '_') {
            at++;
        }
        return at;
    }

    /** Just past the closing quote, or {@link #NEVER} if the line ends first. */
    int string(int from) {
        char quote = code.charAt(from);
        for (int at = from + 1; at < code.length(); at++) {
            char c = code.charAt(at);
            if (c == quote) {
                return at + 1;
            } else if (c == '\\') {
                at += code.startsWith("\r\n", at + 1) ? 2 : 1;
            } else if (c == '\n' || c == '\r') {
                break;
            }
        }
        return NEVER;
    }

    /** Just past the quote that closes a curly one; an apostrophe inside a word does not. */
    int curlyString(int from) {
        boolean single = isCurlySingleQuote(code.charAt(from));
        for (int at = from + 1; at < code.length() && !isLineBreak(code.charAt(at)); at++) {
            char c = code.charAt(at);
            boolean quote = isCurlyQuote(c) ? isCurlySingleQuote(c) == single : c == (single ? '\'' : '"');
            if (quote && !(single && Character.isLetter(charAt(at + 1)))) {
                return at + 1;
            }
        }
        return NEVER;
    }

    /** The offset of the closing back quote or of the next hole, or {@link #NEVER}. */
    int templateText(int from) {
        for (int at = from; at < code.length(); at++) {
            char c = code.charAt(at);
            if (c == '`' || (c == '$' && charAt(at + 1) == '{')) {
                return at;
            } else if (c == '\\') {
                at++;
            }
        }
        return NEVER;
    }

    int regex(int from) {
        boolean inClass = false;
        for (int at = from + 1; at < code.length() && !isLineBreak(code.charAt(at)); at++) {
            char c = code.charAt(at);
            if (c == '\\') {
                at++;
            } else if (c == '[' || c == ']') {
                inClass = c == '[';
            } else if (c == '/' && !inClass) {
                return name(at + 1);
            }
        }
        return NEVER;
    }

    int symbol(int from) {
        int at = from;
        if (code.startsWith("???", from)) {
            while (charAt(at) == '?') {
                at++;
            }
            return at;
        }
        boolean conditionalFraction = code.startsWith("?.", from) && isDigit(charAt(from + 2));
        if ("(){}[];,".indexOf(code.charAt(from)) < 0 && !conditionalFraction) {
            for (at = Math.min(from + 4, code.length()); at > from + 1; at--) {
                if (LONG_SYMBOLS.contains(code.substring(from, at))) {
                    return at;
                }
            }
        }
        return from + 1;
    }
}
