package fourghosts.lessons.text;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.renderer.html.CoreHtmlNodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlWriter;

/** Where a lesson's HTML differs from CommonMark's. */
final class LessonHtml extends CoreHtmlNodeRenderer {
    private static final Pattern SAFE_LINK = Pattern.compile("(?i)(https?://|/(?![/\\\\])|#)[^\\s]*");

    private static final Pattern TILE = Pattern.compile("(\\([-−]?\\w{1,4},) ([-−]?\\w{1,4}\\))");

    private final HtmlWriter html;

    LessonHtml(HtmlNodeRendererContext context) {
        super(context);
        html = context.getWriter();
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(Maths.class, FencedCodeBlock.class, Image.class, Link.class, Heading.class, Text.class);
    }

    @Override
    public void render(Node node) {
        if (node instanceof Maths maths) {
            element("span", maths.display ? "maths display" : "maths", maths.tex);
        } else if (node instanceof FencedCodeBlock block && Example.isWrittenIn(block)) {
            example(Example.of(block));
        } else {
            super.render(node);
        }
    }

    /** A picture would tell another site who reads the lesson, so its description stands in. */
    @Override
    public void visit(Image image) {
        visitChildren(image);
    }

    @Override
    public void visit(Link link) {
        if (SAFE_LINK.matcher(link.getDestination()).matches()) {
            html.tag("a", attributes("href", link.getDestination(), "rel", "nofollow noreferrer"));
            visitChildren(link);
            html.tag("/a");
        } else {
            visitChildren(link);
        }
    }

    /** A tile's two numbers stay on one line. */
    @Override
    public void visit(Text text) {
        html.text(TILE.matcher(text.getLiteral()).replaceAll("$1\u00A0$2"));
    }

    /** The lesson's title is the page's only top heading. */
    @Override
    public void visit(Heading heading) {
        heading.setLevel(Math.max(2, heading.getLevel()));
        super.visit(heading);
    }

    private void example(Example example) {
        html.line();
        html.tag("figure", attributes("class", "example", "data-demo", example.id()));
        int number = example.line();
        for (Example.Line line : example.lines()) {
            html.tag("div", Map.of("class", "example-line"));
            element("span", "example-indent", line.indent());
            if (line.note().isEmpty()) {
                element("code", "example-code", line.code());
            } else {
                explained(line, "note-" + number);
            }
            html.tag("/div");
            number++;
        }
        html.tag("/figure");
        html.line();
    }

    private void explained(Example.Line line, String id) {
        html.tag("button", attributes("type", "button", "class", "explained", "aria-describedby", id));
        element("code", "example-code", line.code());
        html.tag("/button");
        html.tag("span", attributes("class", "example-note", "role", "tooltip", "id", id));
        html.raw(Markdown.inline(line.note()));
        html.tag("/span");
    }

    private void element(String tag, String cssClass, String text) {
        html.tag(tag, Map.of("class", cssClass));
        html.text(text);
        html.tag("/" + tag);
    }

    private static Map<String, String> attributes(String... namesAndValues) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            attributes.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return attributes;
    }
}
