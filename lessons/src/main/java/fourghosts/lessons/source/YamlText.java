package fourghosts.lessons.source;

import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Turns untrusted YAML into {@link Node}s that know their lines, and plain values into YAML. */
public final class YamlText {
    private static final int MAX_DEPTH = 16;

    private final String file;

    private YamlText(String file) {
        this.file = file;
    }

    public static Node parse(String file, String text) {
        LoaderOptions options = new LoaderOptions();
        options.setNestingDepthLimit(MAX_DEPTH);
        Place start = new Place(file, 1);
        try {
            var root = new Yaml(options).compose(new StringReader(text));
            if (root == null) {
                throw start.refuse("This file is empty.");
            }
            return new YamlText(file).convert("This file", start, root);
        } catch (MarkedYAMLException broken) {
            throw new YamlText(file).placeOf(where(broken)).refuse(explain(broken));
        } catch (YAMLException refused) {
            throw start.refuse("This YAML cannot be read: " + refused.getMessage());
        }
    }

    /** Writes maps, lists, text, numbers and truth values. */
    public static String write(Object plain) {
        DumperOptions options = new DumperOptions();
        options.setDereferenceAliases(true);
        options.setSplitLines(false);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        return new Yaml(options).dump(plain);
    }

    /** An unclosed quote or bracket is best shown where it opens. */
    private static @Nullable Mark where(MarkedYAMLException broken) {
        String context = String.valueOf(broken.getContext());
        boolean unclosed = context.matches(".*(quoted scalar|flow sequence|flow mapping|simple key)");
        return unclosed ? broken.getContextMark() : broken.getProblemMark();
    }

    private static String explain(MarkedYAMLException broken) {
        return "This YAML cannot be read: %s. Indent with spaces, and put quotes round text that has a colon or starts with a symbol."
                .formatted(broken.getProblem());
    }

    private Place placeOf(@Nullable Mark mark) {
        return new Place(file, mark == null ? 1 : mark.getLine() + 1);
    }

    private Node convert(String name, Place place, org.yaml.snakeyaml.nodes.Node yaml) {
        if (yaml.getAnchor() != null) {
            // Aliases let a few lines stand for gigabytes.
            throw place.refuse("YAML anchors (&) and aliases (*) are not allowed in a lesson.");
        }
        if (yaml instanceof MappingNode mapping) {
            return new Node(name, place, new Node.Entries(entries(mapping)));
        }
        if (yaml instanceof SequenceNode sequence) {
            List<Node> items = sequence.getValue().stream()
                    .map(item -> convert(name, placeOf(item.getStartMark()), item))
                    .toList();
            return new Node(name, place, new Node.Items(items));
        }
        ScalarNode scalar = (ScalarNode) yaml;
        if (scalar.getTag().equals(Tag.NULL)) {
            return new Node(name, place, new Node.Nothing(true));
        }
        boolean block = scalar.getScalarStyle() == ScalarStyle.LITERAL;
        Place start = block ? new Place(file, place.line() + 1) : place;
        return new Node(name, start, new Node.Scalar(scalar.getValue(), scalar.isPlain()));
    }

    private Map<String, Node> entries(MappingNode mapping) {
        Map<String, Node> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            Place place = placeOf(entry.getKeyNode().getStartMark());
            if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                throw place.refuse("A key must be a word. Put quotes round text that starts with a {.");
            }
            String name = '"' + key.getValue() + '"';
            if (entries.put(key.getValue(), convert(name, place, entry.getValueNode())) != null) {
                throw place.refuse("The key " + name + " is given twice.");
            }
        }
        return entries;
    }
}
