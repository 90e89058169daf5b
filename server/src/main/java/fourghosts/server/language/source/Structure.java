package fourghosts.server.language.source;

import fourghosts.server.language.source.Token.Kind;
import fourghosts.server.language.source.Token.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Links tokens as they arrive: pairs brackets, decides what each is for, and marks where values end
 * and statements start. That is all the grammar that telling a regex from a division, or a call
 * from an {@code if}, takes.
 */
final class Structure {
    private static final Set<String> BEFORE_BODY = Set.of("else", "do", "try", "finally", "catch");
    private static final Set<String> ENDED_BY_LINE = Set.of("return", "yield", "break", "continue", "debugger");

    /** An open bracket, and what is still unfinished directly inside it. */
    private static final class Level {
        final Token opener;
        final boolean closesValue;
        final Deque<Token> classes = new ArrayDeque<>(0);
        int openQuestions;
        boolean afterLabel;
        boolean inFunctionValue;

        Level(Token opener, boolean closesValue) {
            this.opener = opener;
            this.closesValue = closesValue;
        }
    }

    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Level> outer = new ArrayDeque<>();
    private Token last = new Token(Kind.EDGE, "", 0, true);
    private Level level = new Level(last, false);

    List<Token> tokens() {
        return tokens;
    }

    Token last() {
        return last;
    }

    boolean isTooDeep() {
        return outer.size() > Code.DEEPEST_NESTING;
    }

    boolean isInClass() {
        return level.opener.role == Role.CLASS || outer.stream().anyMatch(around -> around.opener.role == Role.CLASS);
    }

    void add(Token token) {
        link(token);
        tokens.add(token);
        if (token.is(Kind.NAME) && !token.isField() && isKeyword(token)) {
            token.kind = Kind.KEYWORD;
        }
        token.startsStatement = startsStatement(token);
        if (token.previous.is("class") && token.previous.is(Kind.KEYWORD)) {
            if (token.isWord() || token.is("{")) {
                level.classes.push(token.previous);
            }
        }
        switch (token.kind) {
            case SYMBOL -> addSymbol(token);
            case KEYWORD -> addKeyword(token);
            default -> token.endsValue = true;
        }
    }

    void finish(int length) {
        link(new Token(Kind.EDGE, "", length, true));
    }

    private void link(Token token) {
        token.previous = last;
        token.parent = level.opener;
        last.next = token;
        last = token;
    }

    private static boolean isKeyword(Token word) {
        return word.isAny(Keywords.ALL)
                || (word.is("of")
                        && word.parent.role == Role.HEADER
                        && (word.previous.endsValue || word.previous.is("}")));
    }

    private void addKeyword(Token keyword) {
        keyword.endsValue = keyword.isAny(Keywords.VALUES);
        if (keyword.is("function")) {
            boolean async = keyword.previous.is("async") && !keyword.startsLine();
            level.inFunctionValue = !(async ? keyword.previous : keyword).startsStatement;
        }
    }

    private void addSymbol(Token symbol) {
        switch (symbol.text()) {
            case "(" -> openRound(symbol);
            case "[" -> open(symbol, symbol.previous.endsValue ? Role.INDEX : Role.LIST, true);
            case "{" -> openCurly(symbol);
            case "${" -> open(symbol, Role.HOLE, true);
            case ")", "]", "}" -> close(symbol);
            case "++", "--" -> symbol.endsValue = symbol.previous.endsValue && !symbol.startsLine();
            case "?" -> level.openQuestions++;
            case ":" -> {
                level.afterLabel = level.openQuestions == 0;
                level.openQuestions = Math.max(0, level.openQuestions - 1);
            }
            default -> {}
        }
    }

    private void openRound(Token bracket) {
        Token before = bracket.previous;
        Token keyword = before.is("await") && before.previous.is("for") ? before.previous : before;
        if (keyword.is(Kind.KEYWORD) && keyword.isAny(Keywords.HEADERS)) {
            open(bracket, Role.HEADER, false);
        } else if (endsFunctionName(before)) {
            open(bracket, Role.PARAMETERS, false);
        } else {
            open(bracket, before.endsValue || before.is("?.") ? Role.CALL : Role.GROUP, true);
        }
    }

    private static boolean endsFunctionName(Token token) {
        Token before = token.isWord() && !token.is("function") ? token.previous : token;
        Token keyword = before.is("*") ? before.previous : before;
        return keyword.is("function") && keyword.is(Kind.KEYWORD);
    }

    private void openCurly(Token bracket) {
        Token before = bracket.previous;
        if (before.is(")") && before.role == Role.PARAMETERS) {
            open(bracket, Role.BLOCK, level.inFunctionValue);
        } else if (!level.classes.isEmpty() && !before.is("extends")) {
            bracket.startsStatement = false;
            open(bracket, Role.CLASS, !level.classes.pop().startsStatement);
        } else {
            boolean block = bracket.startsStatement || before.endsValue || before.is(")") || before.is("=>");
            open(bracket, block ? Role.BLOCK : Role.OBJECT, !block);
        }
    }

    private void open(Token bracket, Role role, boolean closesValue) {
        bracket.role = role;
        bracket.opens = true;
        outer.push(level);
        level = new Level(bracket, closesValue);
    }

    /** A closer that fits an outer bracket leaves those in between unpaired. */
    private void close(Token bracket) {
        if (!fits(level, bracket) && outer.stream().noneMatch(around -> fits(around, bracket))) {
            bracket.endsValue = true;
            return;
        }
        while (!fits(level, bracket)) {
            level = outer.pop();
        }
        bracket.partner = level.opener;
        level.opener.partner = bracket;
        bracket.role = level.opener.role;
        bracket.endsValue = level.closesValue;
        level = outer.pop();
        bracket.parent = level.opener;
    }

    private static boolean fits(Level open, Token closer) {
        return open.opener.opens && closer.is(open.opener.closer());
    }

    private boolean startsStatement(Token token) {
        if (!token.amongStatements() || token.closes()) {
            return false;
        }
        Token before = token.previous;
        if (before.endsValue) {
            boolean afterCall = before.is(")") && before.role == Role.CALL;
            return (token.startsLine() || afterCall) && cannotContinueValue(token);
        }
        if (before.is(Kind.KEYWORD)) {
            return before.isAny(BEFORE_BODY) || (token.startsLine() && before.isAny(ENDED_BY_LINE));
        }
        return switch (before.text()) {
            case "", ";", "{", "}" -> true;
            case ")" -> before.role == Role.HEADER;
            case ":" -> level.afterLabel;
            default -> false;
        };
    }

    private static boolean cannotContinueValue(Token token) {
        return switch (token.kind) {
            case KEYWORD -> !token.is("in") && !token.is("instanceof") && !token.is("extends");
            case SYMBOL -> token.is("{") || token.is("!") || token.is("~") || isStep(token);
            case TEMPLATE -> false;
            default -> true;
        };
    }

    private static boolean isStep(Token symbol) {
        return symbol.startsLine() && (symbol.is("++") || symbol.is("--"));
    }
}
