package fourghosts.server.language.source;

import java.util.ArrayList;
import java.util.List;

/** A run of tokens, both ends included. */
public record Span(Token first, Token last) {

    /** What stands between the commas directly inside a pair of brackets. */
    public static List<Span> inside(Token opener) {
        return opener.isPaired() ? split(opener.next(), opener.partner()) : List.of();
    }

    /** What stands between the commas from one token up to, but not including, another. */
    public static List<Span> split(Token from, Token stop) {
        List<Span> parts = new ArrayList<>();
        Token first = from;
        for (Token token = from; token.start() < stop.start(); token = token.after()) {
            if (token.is(",")) {
                parts.add(new Span(first, token.previous()));
                first = token.next();
            }
        }
        if (first.start() < stop.start()) {
            parts.add(new Span(first, stop.previous()));
        }
        return parts;
    }

    /** A name with the fields, indexes and calls that follow it, such as {@code pac().x}. */
    public static Span chainFrom(Token first) {
        Token last = first.opens() ? first.partner() : first;
        while (true) {
            Token next = last.next();
            if (next.is(".") || next.is("?.")) {
                last = next.next().isWord() ? next.next() : next;
            } else if (next.opens() && next.isPaired() && continuesChain(next)) {
                last = next.partner();
            } else {
                return new Span(first, last);
            }
        }
    }

    /** The chain that leads up to a token: from {@code x} in {@code pac().x} back to {@code pac}. */
    public static Span chainTo(Token last) {
        Token first = last.closes() ? last.partner() : last;
        while (first.isField() || (first.opens() && continuesChain(first))) {
            Token before = first.isField() ? first.previous().previous() : first.previous();
            first = before.closes() ? before.partner() : before;
        }
        return new Span(first, last);
    }

    private static boolean continuesChain(Token opener) {
        return opener.role() == Token.Role.CALL || opener.role() == Token.Role.INDEX;
    }

    /** The line that a token is on. */
    public static Span line(Token token) {
        return new Span(token.firstOnLine(), token.lastOnLine());
    }

    public List<Token> tokens() {
        List<Token> tokens = new ArrayList<>();
        for (Token token = first; token.start() <= last.start(); token = token.next()) {
            if (token.isEdge()) {
                break;
            }
            tokens.add(token);
        }
        return tokens;
    }

    public boolean isOneToken() {
        return first.equals(last);
    }
}
