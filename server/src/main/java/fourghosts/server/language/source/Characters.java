package fourghosts.server.language.source;

/** How JavaScript sorts characters, and the look-alikes that keyboards put in their place. */
public final class Characters {
    private static final String CURLY_DOUBLE = "“”„‟″«»＂「」";
    private static final String CURLY_SINGLE = "‘’‚‛′´＇‹›";

    private Characters() {}

    public static boolean isCurlyQuote(int c) {
        return c > 127 && (CURLY_DOUBLE.indexOf(c) >= 0 || isCurlySingleQuote(c));
    }

    static boolean isCurlySingleQuote(int c) {
        return CURLY_SINGLE.indexOf(c) >= 0;
    }

    static boolean isLineBreak(int c) {
        return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
    }

    static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r') || (c > 127 && (c == 0xFEFF || Character.isSpaceChar(c)));
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean startsName(int c) {
        return c == '_' || c == '$' || Character.isUnicodeIdentifierStart(c);
    }

    static boolean continuesName(int c) {
        return c == '$'
                || c == 0x200C
                || c == 0x200D
                || (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
    }

    /** Whether a character leaves no mark on the screen. */
    public static boolean isInvisible(int c) {
        int type = Character.getType(c);
        boolean variationSelector = c >= 0xFE00 && c <= 0xFE0F;
        boolean blankLetter = c == 0x3164 || c == 0xFFA0 || c == 0x2800 || c == 0x034F;
        return type == Character.FORMAT || type == Character.CONTROL || variationSelector || blankLetter || c == 0xFFFC;
    }
}
