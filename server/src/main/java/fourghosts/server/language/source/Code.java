package fourghosts.server.language.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A learner's code as typed, with its tokens. */
public final class Code {
    /** Brackets inside brackets; the parser and the interpreter both recurse once for each. */
    public static final int DEEPEST_NESTING = 200;

    private final String text;
    private final Structure structure;
    private @Nullable Lines lines;
    private @Nullable Map<String, Token> declarations;

    public Code(String text) {
        this.text = text;
        this.structure = new Lexer(text).read();
    }

    public String text() {
        return text;
    }

    /** The text from one token to another, both included. */
    public String text(Token first, Token last) {
        return text.substring(first.start(), Math.max(first.start(), last.end()));
    }

    public String text(Span span) {
        return text(span.first(), span.last());
    }

    /** Names that follow let, const, var, function or class: known even if the code does not parse. */
    public Map<String, Token> declarations() {
        if (declarations == null) {
            declarations = new LinkedHashMap<>();
            for (Token token : tokens()) {
                Token before = token.previous();
                boolean declared = before.isAny(Keywords.DECLARATIONS) || before.is("function") || before.is("class");
                if (declared && token.is(Token.Kind.NAME)) {
                    declarations.putIfAbsent(token.text(), token);
                }
            }
        }
        return declarations;
    }

    public boolean declares(String name) {
        return declarations().containsKey(name);
    }

    /** The tokens between the edges. If the code is too deep, they end at the bracket too many. */
    public List<Token> tokens() {
        return structure.tokens();
    }

    public Token last() {
        return structure.last().previous();
    }

    public boolean isTooDeep() {
        return structure.isTooDeep();
    }

    public Optional<Token> first(Predicate<Token> wanted) {
        return tokens().stream().filter(wanted).findFirst();
    }

    /** The token that covers an offset, or else the next one, which may be the last edge. */
    public Token at(int offset) {
        List<Token> tokens = tokens();
        int low = 0;
        int high = tokens.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (tokens.get(middle).end() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < tokens.size() ? tokens.get(low) : structure.last();
    }

    public Lines lines() {
        if (lines == null) {
            lines = new Lines(text);
        }
        return lines;
    }

    public int line(Token token) {
        return lines().line(token.start());
    }

    /** The white space that begins a token's line. */
    public String indent(Token token) {
        int start = lines().offset(line(token), 1);
        int end = start;
        while (end < token.start() && Characters.isSpace(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    /** How much further in than another token's line a token's line begins; a tab is four. */
    public int indentPast(Token token, Token other) {
        return indent(token).replace("\t", "    ").length()
                - indent(other).replace("\t", "    ").length();
    }

    /** The offset at which the line that holds an offset ends, past any comment. */
    public int endOfLine(int offset) {
        return new Scanner(text).line(offset);
    }
}
