package fourghosts.server.language.source;

import java.util.Set;

/**
 * A word, value or symbol, linked to its neighbours and its brackets. The chain begins and ends
 * with an edge token that links to itself, so rules can look around without bounds checks.
 */
public final class Token {
    /** What a token is made of. */
    public enum Kind {
        EDGE,
        NAME,
        KEYWORD,
        NUMBER,
        STRING,
        /** Template text, up to its closing quote or its next hole. */
        TEMPLATE,
        REGEX,
        SYMBOL,
        CURLY_STRING,
        OPEN_STRING,
        OPEN_COMMENT,
        /** A character with no meaning in JavaScript. */
        STRAY
    }

    /** What a bracket is for. */
    public enum Role {
        NONE,
        CALL,
        GROUP,
        /** The brackets after {@code if}, {@code while}, {@code for} and the like. */
        HEADER,
        PARAMETERS,
        LIST,
        INDEX,
        BLOCK,
        OBJECT,
        CLASS,
        HOLE
    }

    private final String text;
    private final int start;
    private final boolean startsLine;
    Kind kind;
    Role role = Role.NONE;
    Token previous = this;
    Token next = this;
    Token parent = this;
    Token partner = this;
    boolean opens;
    boolean endsValue;
    boolean startsStatement;

    Token(Kind kind, String text, int start, boolean startsLine) {
        this.kind = kind;
        this.text = text;
        this.start = start;
        this.startsLine = startsLine;
    }

    public Kind kind() {
        return kind;
    }

    public Role role() {
        return role;
    }

    public String text() {
        return text;
    }

    public int start() {
        return start;
    }

    public int end() {
        return start + text.length();
    }

    public Token previous() {
        return previous;
    }

    public Token next() {
        return next;
    }

    /** The opening bracket around this token, or the first edge at the top level. */
    public Token parent() {
        return parent;
    }

    /** The matching bracket; any other token, or an unmatched bracket, is its own partner. */
    public Token partner() {
        return partner;
    }

    /** The next token at this level: after an opening bracket, the one past its partner. */
    public Token after() {
        return opens ? partner.next : next;
    }

    public boolean is(String expected) {
        return text.equals(expected);
    }

    public boolean is(Kind expected) {
        return kind == expected;
    }

    public boolean isAny(Set<String> expected) {
        return expected.contains(text);
    }

    public boolean isEdge() {
        return kind == Kind.EDGE;
    }

    public boolean isWord() {
        return kind == Kind.NAME || kind == Kind.KEYWORD;
    }

    public boolean isField() {
        return previous.is(".") || previous.is("?.");
    }

    /** Whether no JavaScript can contain this token. */
    public boolean isBroken() {
        return switch (kind) {
            case CURLY_STRING, OPEN_STRING, OPEN_COMMENT, STRAY -> true;
            default -> false;
        };
    }

    public boolean opens() {
        return opens;
    }

    public boolean closes() {
        return kind == Kind.SYMBOL && (is(")") || is("]") || is("}"));
    }

    public boolean isPaired() {
        return !partner.equals(this);
    }

    public boolean endsValue() {
        return endsValue;
    }

    public boolean startsStatement() {
        return startsStatement;
    }

    /** Whether this token stands among statements, rather than in a list, call or object. */
    public boolean amongStatements() {
        return parent.isEdge() || parent.role == Role.BLOCK;
    }

    public boolean startsLine() {
        return startsLine;
    }

    public boolean endsLine() {
        return next.startsLine;
    }

    public boolean touchesPrevious() {
        return previous.end() == start && !startsLine;
    }

    public Token firstOnLine() {
        Token first = this;
        while (!first.startsLine) {
            first = first.previous;
        }
        return first;
    }

    public Token lastOnLine() {
        Token last = this;
        while (!last.endsLine()) {
            last = last.next;
        }
        return last;
    }

    /** The first token of the innermost statement that this token is part of. */
    public Token statement() {
        Token first = this;
        while (!first.startsStatement && !first.previous.isEdge()) {
            first = first.closes() && first.isPaired() ? first.partner : first.previous;
        }
        return first;
    }

    /** The bracket that would close this one. */
    public String closer() {
        return is("(") ? ")" : is("[") ? "]" : "}";
    }

    @Override
    public String toString() {
        return text;
    }
}
