package fourghosts.server.language.source;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.truffle.js.runtime.JSConfig;

/** The verdict of the interpreter's own parser, so that the two never disagree. */
public sealed interface Parsing {
    record Parsed(Separated separated, FunctionNode tree) implements Parsing {}

    /** The offset is in the code as typed. */
    record Failed(int offset, String reason) implements Parsing {
        private static final String TOO_DEEP = "too deep";

        public boolean isTooDeep() {
            return reason.equals(TOO_DEEP);
        }
    }

    /** Code that is valid as it stands is never separated, whatever its tokens suggest. */
    static Parsing of(Code code) {
        if (code.isTooDeep()) {
            return new Failed(code.last().start(), Failed.TOO_DEEP);
        }
        Parsing plain = of(Separated.unchanged(code), code.text().length());
        if (plain instanceof Parsed) {
            return plain;
        }
        Separated separated = Separated.of(code);
        String source = separated.source();
        Parsing parsing = source.equals(code.text()) ? plain : of(separated, source.length());
        return parsing instanceof Failed failed ? earliest(failed, code, separated) : parsing;
    }

    /** The parser's lexer runs ahead, so a broken token can hide an earlier mistake. */
    private static Failed earliest(Failed failed, Code code, Separated separated) {
        Token broken = code.first(Token::isBroken).orElse(null);
        if (broken == null || broken.start() > failed.offset()) {
            return failed;
        }
        Parsing before = of(separated, separated.sourceOffset(broken.start()));
        return before instanceof Failed first
                        && first.offset() < broken.previous().end()
                ? first
                : new Failed(broken.start(), "");
    }

    private static Parsing of(Separated separated, int length) {
        ScriptEnvironment environment = ScriptEnvironment.builder()
                .ecmaScriptVersion(JSConfig.LatestECMAScriptVersion)
                .syntaxExtensions(false)
                .annexB(true)
                .shebang(true)
                .allowBigInt(true)
                .classFields(true)
                .privateFieldsIn(true)
                .functionStatementBehavior(ScriptEnvironment.FunctionStatementBehavior.ACCEPT)
                .build();
        Source source = Source.sourceFor("script", separated.source().substring(0, length));
        try {
            Parser parser = new Parser(environment, source, new ErrorManager.ThrowErrorManager());
            return new Parsed(separated, parser.parse());
        } catch (ParserException e) {
            int offset = Math.min(Math.max(0, e.getPosition()), length);
            return new Failed(separated.typedOffset(offset), e.getRawMessage());
        } catch (StackOverflowError e) {
            // Depth without brackets, such as thousands of "if (a)" or "!" in a row.
            return new Failed(0, Failed.TOO_DEEP);
        }
    }
}
