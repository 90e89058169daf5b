package fourghosts.lessons.fact;

import fourghosts.engine.GhostName;
import fourghosts.lessons.source.Node;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An author's sentence, which may quote facts between double braces. */
public record Wording(String template) {
    private static final Pattern QUOTE = Pattern.compile("\\{\\{ ?([\\w.]++) ?}}");

    public static Wording read(Node node, Vocabulary vocabulary) {
        QUOTE.matcher(node.text()).results().forEach(quote -> vocabulary.require(quote.group(1), node));
        return new Wording(node.text());
    }

    public String with(Facts facts) {
        return QUOTE.matcher(template).replaceAll(quote -> Matcher.quoteReplacement(spoken(facts.get(quote.group(1)))));
    }

    /** The sentence with a gap for each fact, and so the same for everybody. */
    public String withGaps() {
        return QUOTE.matcher(template).replaceAll("…");
    }

    /** Whether some facts could turn it into this sentence. */
    public boolean couldSay(String sentence) {
        int from = 0;
        for (String piece : QUOTE.split(template, -1)) {
            int at = sentence.indexOf(piece, from);
            if (at < 0) {
                return false;
            }
            from = at + piece.length();
        }
        return true;
    }

    private static String spoken(Object fact) {
        String word = Values.describe(fact);
        return GhostName.parse(word).map(GhostName::title).orElse(word);
    }
}
