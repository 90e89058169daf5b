package fourghosts.lessons.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/**
 * A fenced block marked {@code example}: a script that runs, in which a comment at the end of a line
 * explains that line.
 *
 * @param line the line of the Markdown that holds its first line
 * @param world the name of the world that it runs in; empty for the lesson's own
 */
public record Example(int line, String world, List<Line> lines) {
    private static final Pattern INFO = Pattern.compile("example(?:\\s++(.*))?");
    private static final String NOTE = " // ";

    /** One line of code; its note is empty if it has none. */
    public record Line(String indent, String code, String note) {
        static Line of(String written) {
            String content = written.stripLeading();
            String indent = written.substring(0, written.length() - content.length());
            int note = content.startsWith("//") ? -1 : content.indexOf(NOTE);
            return note < 0
                    ? new Line(indent, content, "")
                    : new Line(
                            indent,
                            content.substring(0, note).strip(),
                            content.substring(note + NOTE.length()).strip());
        }
    }

    static boolean isWrittenIn(Node node) {
        return node instanceof FencedCodeBlock block
                && INFO.matcher(block.getInfo()).matches();
    }

    static Example of(FencedCodeBlock block) {
        Matcher info = INFO.matcher(block.getInfo());
        String world = info.matches() && info.group(1) != null ? info.group(1) : "";
        int fence = block.getSourceSpans().get(0).getLineIndex() + 1;
        return new Example(
                fence + 1, world, block.getLiteral().lines().map(Line::of).toList());
    }

    /** What a run request calls this example. */
    public String id() {
        return "example-" + line;
    }

    public String code() {
        return lines.stream().map(each -> each.indent() + each.code()).collect(joining("\n"));
    }

    public boolean isAnnotated() {
        return lines.stream().anyMatch(each -> !each.note().isEmpty());
    }
}
