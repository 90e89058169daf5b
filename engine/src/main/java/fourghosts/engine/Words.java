package fourghosts.engine;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How enum constants are spelt in JSON, YAML and scripts: lower case, with hyphens. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant whose {@code toString} is exactly {@code word}. */
    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String word) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> constant.toString().equals(word))
                .findFirst();
    }

    /** "a", "a or b", "a, b or c", with the given last joining word. */
    public static String list(Collection<?> items, String conjunction) {
        List<String> words = items.stream().map(Object::toString).toList();
        int last = words.size() - 1;
        if (last < 1) {
            return String.join("", words);
        }
        return String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    /** "Pinky" for "pinky". */
    public static String capitalised(Object word) {
        String text = word.toString();
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
