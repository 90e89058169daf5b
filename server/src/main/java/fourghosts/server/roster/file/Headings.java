package fourghosts.server.roster.file;

import fourghosts.server.account.Names;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Properties;

/** A row read as column headings, which match whatever their case, accents and punctuation. */
final class Headings {
    private static final Map<String, List<String>> VOCABULARY = load();

    private final List<String> keys;

    Headings(Row row) {
        keys = row.cells().stream().map(Names::key).toList();
    }

    /** Whether the text is one of the words that vocabulary.properties lists under {@code term}. */
    static boolean means(String term, String text) {
        return words(term).contains(Names.key(text));
    }

    /** The column with the heading that comes first in the term's list. */
    OptionalInt find(String term) {
        return words(term).stream()
                .mapToInt(keys::indexOf)
                .filter(column -> column >= 0)
                .findFirst();
    }

    /** How many kinds of column are recognised. */
    long recognised() {
        return Arrays.stream(Field.values())
                .filter(field -> find(field.name()).isPresent())
                .count();
    }

    private static List<String> words(String term) {
        return Objects.requireNonNull(VOCABULARY.get(term), term);
    }

    private static Map<String, List<String>> load() {
        var terms = new Properties();
        try (Reader text = new InputStreamReader(
                Headings.class.getResourceAsStream("vocabulary.properties"), StandardCharsets.UTF_8)) {
            terms.load(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var vocabulary = new HashMap<String, List<String>>();
        for (String term : terms.stringPropertyNames()) {
            vocabulary.put(
                    term,
                    Arrays.stream(terms.getProperty(term).split(","))
                            .map(Names::key)
                            .toList());
        }
        return Map.copyOf(vocabulary);
    }
}
