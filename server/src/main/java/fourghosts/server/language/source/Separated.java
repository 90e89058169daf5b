package fourghosts.server.language.source;

import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Code with the language's one extension written out: a semicolon after each call that another
 * statement follows on the same line. The semicolon takes the place of a space where there is one,
 * so columns move only for {@code left(1)up(2)}.
 */
public final class Separated {
    private final String source;

    /** Offsets in the source of the semicolons that made it longer. */
    private final int[] added;

    private Separated(String source, int[] added) {
        this.source = source;
        this.added = added;
    }

    public static Separated unchanged(Code code) {
        return new Separated(code.text(), new int[0]);
    }

    public static Separated of(Code code) {
        String text = code.text();
        StringBuilder source = new StringBuilder(text.length());
        IntStream.Builder added = IntStream.builder();
        int copied = 0;
        for (Token token : code.tokens()) {
            if (needsSemicolon(token)) {
                source.append(text, copied, token.end());
                copied = token.end();
                if (text.charAt(copied) == ' ') {
                    copied++;
                } else {
                    added.add(source.length());
                }
                source.append(';');
            }
        }
        return copied == 0
                ? unchanged(code)
                : new Separated(
                        source.append(text, copied, text.length()).toString(),
                        added.build().toArray());
    }

    private static boolean needsSemicolon(Token token) {
        if (token.role() != Role.CALL || token.opens() || token.endsLine()) {
            return false;
        }
        Token next = token.next();
        boolean stepsVariable = (next.is("++") || next.is("--"))
                && next.amongStatements()
                && next.next().is(Kind.NAME)
                && next.next().touchesPrevious();
        return next.startsStatement() || stepsVariable;
    }

    public String source() {
        return source;
    }

    int sourceOffset(int typedOffset) {
        int offset = typedOffset;
        for (int semicolon : added) {
            offset += semicolon <= offset ? 1 : 0;
        }
        return offset;
    }

    /** Where an offset of the source is in the code as typed. */
    public int typedOffset(int sourceOffset) {
        int found = Arrays.binarySearch(added, sourceOffset);
        return sourceOffset - (found >= 0 ? found : -found - 1);
    }
}
