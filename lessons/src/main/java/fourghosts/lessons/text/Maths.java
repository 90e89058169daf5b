package fourghosts.lessons.text;

import java.util.Set;
import org.commonmark.node.CustomNode;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/** TeX between dollar signs, kept as written for the browser to typeset. */
final class Maths extends CustomNode {
    final String tex;

    /** Whether it stands on a line of its own, between double dollars. */
    final boolean display;

    private Maths(String tex, boolean display) {
        this.tex = tex;
        this.display = display;
    }

    static final class Syntax implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('$');
        }

        @Override
        public InlineContentParser create() {
            return Syntax::parse;
        }

        private static @Nullable ParsedInline parse(InlineParserState state) {
            Scanner scanner = state.scanner();
            int opening = scanner.matchMultiple('$');
            Position start = scanner.position();
            if (opening > 2 || scanner.find('$') < 0) {
                return ParsedInline.none();
            }
            String tex = scanner.getSource(start, scanner.position()).getContent();
            // "From $2 to $5" is about money: inline maths hugs its dollars.
            boolean loose = opening == 1 && (!tex.equals(tex.strip()) || tex.contains("`"));
            if (scanner.matchMultiple('$') != opening || loose) {
                return ParsedInline.none();
            }
            return ParsedInline.of(new Maths(tex.strip(), opening == 2), scanner.position());
        }
    }
}
