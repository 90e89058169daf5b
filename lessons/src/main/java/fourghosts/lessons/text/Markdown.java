package fourghosts.lessons.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Renders anybody's Markdown: raw HTML stays text, nothing is loaded, and links run no script. */
public final class Markdown {
    private static final int MAX_NESTING = 20;
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    private static final Parser BLOCKS = parser().extensions(TABLES)
            .enabledBlockTypes(Set.of(
                    Heading.class, FencedCodeBlock.class, BlockQuote.class, ListBlock.class, ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();
    private static final Parser PHRASES = parser().enabledBlockTypes(Set.of()).build();
    private static final HtmlRenderer PAGE = renderer().build();
    private static final HtmlRenderer PHRASE =
            renderer().omitSingleParagraphP(true).build();

    private Markdown() {}

    public static String html(String markdown) {
        return PAGE.render(BLOCKS.parse(markdown));
    }

    /** HTML for a sentence or two, which can stand inside another element. */
    public static String inline(String markdown) {
        return PHRASE.render(PHRASES.parse(markdown)).strip();
    }

    static List<Example> examples(String markdown) {
        List<Example> examples = new ArrayList<>();
        BLOCKS.parse(markdown).accept(new AbstractVisitor() {
            @Override
            public void visit(FencedCodeBlock block) {
                if (Example.isWrittenIn(block)) {
                    examples.add(Example.of(block));
                }
            }
        });
        return List.copyOf(examples);
    }

    private static Parser.Builder parser() {
        return Parser.builder()
                .maxOpenBlockParsers(MAX_NESTING)
                .maxInlineNesting(MAX_NESTING)
                .customInlineContentParserFactory(new Maths.Syntax());
    }

    private static HtmlRenderer.Builder renderer() {
        return HtmlRenderer.builder()
                .escapeHtml(true)
                .nodeRendererFactory(LessonHtml::new)
                .extensions(TABLES);
    }
}
