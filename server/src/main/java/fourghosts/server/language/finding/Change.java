package fourghosts.server.language.finding;

import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Token;

/** New text for a range of offsets in the code as typed. */
public record Change(int start, int end, String text) {
    public static Change replace(Token token, String text) {
        return replace(token, token, text);
    }

    public static Change replace(Token first, Token last, String text) {
        return new Change(first.start(), last.end(), text);
    }

    public static Change insert(int offset, String text) {
        return new Change(offset, offset, text);
    }

    /** Takes out tokens, and the space that would then be spare. */
    public static Change remove(Token first, Token last) {
        boolean spaceBefore = !first.startsLine() && first.previous().end() + 1 == first.start();
        boolean spaceAfter = !last.endsLine() && last.end() + 1 == last.next().start();
        if (spaceAfter && !first.touchesPrevious()) {
            return new Change(first.start(), last.end() + 1, "");
        }
        return new Change(first.start() - (spaceBefore && last.endsLine() ? 1 : 0), last.end(), "");
    }

    /**
     * A brace after the steps that follow an opener: the rest of its line and all that is indented
     * under it, or else the next line.
     */
    public static Change closeByIndent(Code code, Token keyword, Token opener) {
        Token last = opener.lastOnLine();
        while (!last.next().isEdge() && code.indentPast(last.next(), keyword) > 0) {
            last = last.next().lastOnLine();
        }
        if (last.equals(opener) && !last.next().isEdge()) {
            last = last.next().lastOnLine();
        }
        return code.line(last) == code.line(opener) && !last.equals(opener)
                ? insert(last.end(), " }")
                : insert(code.endOfLine(last.end()), "\n" + code.indent(keyword) + "}");
    }

    /** How much longer this makes the code. */
    public int growth() {
        return text.length() - (end - start);
    }
}
