package fourghosts.lessons.source;

import static java.util.stream.Collectors.joining;

import fourghosts.engine.Tile;
import fourghosts.engine.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A YAML value that knows where it is written. Asking for what it is not throws a {@link
 * LessonException} that names the line.
 */
public final class Node {
    private static final int MAX_ITEMS = 64;
    private static final int MAX_COORDINATE = 1000;
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{0,18}\\.\\d{1,18}");

    sealed interface Value {}

    record Nothing(boolean written) implements Value {}

    record Scalar(String text, boolean unquoted) implements Value {}

    record Items(List<Node> items) implements Value {}

    record Entries(Map<String, Node> entries) implements Value {}

    private final String name;
    private final Place place;
    private final Value value;

    Node(String name, Place place, Value value) {
        this.name = name;
        this.place = place;
        this.value = value;
    }

    public Place place() {
        return place;
    }

    public LessonException refuse(String message) {
        return place.refuse(message);
    }

    /** Whether there is a value here. */
    public boolean exists() {
        return !(value instanceof Nothing);
    }

    public boolean isText() {
        return value instanceof Scalar;
    }

    public boolean isList() {
        return value instanceof Items;
    }

    public boolean isMap() {
        return value instanceof Entries;
    }

    public boolean is(String word) {
        return value instanceof Scalar scalar && scalar.text().equals(word);
    }

    /** The keys and their values, in order; none if there is no value here. */
    public Map<String, Node> entries() {
        if (value instanceof Entries map) {
            return map.entries();
        }
        if (exists()) {
            throw mustBe("keys with values, like {key: value}");
        }
        return Map.of();
    }

    /** The value of a key; if there is none, a node that does not {@link #exists exist}. */
    public Node get(String key) {
        return entries().getOrDefault(key, new Node('"' + key + '"', place, new Nothing(false)));
    }

    /** This map, once it is known to have no other keys. */
    public Node only(String... keys) {
        return only(List.of(keys));
    }

    public Node only(Collection<String> keys) {
        entries().forEach((key, child) -> {
            if (!keys.contains(key)) {
                String known = String.join(", ", keys);
                throw child.refuse("Unknown key \"%s\". The keys here are: %s.".formatted(key, known));
            }
        });
        return this;
    }

    /** This map less some keys. */
    public Node without(String... keys) {
        Map<String, Node> rest = new LinkedHashMap<>(entries());
        Arrays.stream(keys).forEach(rest::remove);
        return new Node(name, place, new Entries(rest));
    }

    /** The items of a list. A single value is a list of one, and no value a list of none. */
    public List<Node> items() {
        if (value instanceof Items list) {
            if (list.items().size() > MAX_ITEMS) {
                throw mustBe("a list of at most " + MAX_ITEMS + " items");
            }
            return list.items();
        }
        return exists() ? List.of(this) : List.of();
    }

    public List<String> texts() {
        return items().stream().map(Node::text).toList();
    }

    public String text() {
        if (value instanceof Scalar scalar && !scalar.text().isBlank()) {
            return scalar.text().strip();
        }
        throw mustBe(isText() ? "some text" : "text. Put quotes round text that has a colon or starts with a bracket");
    }

    public String text(String otherwise) {
        return exists() ? text() : otherwise;
    }

    /** The text exactly as written, which may be empty. */
    public String textOrEmpty() {
        return value instanceof Scalar scalar ? scalar.text() : text();
    }

    public int whole(int least, int most) {
        if (plain() instanceof Long number && number >= least && number <= most) {
            return number.intValue();
        }
        throw mustBe("a whole number from " + least + " to " + most);
    }

    public int whole(int least, int most, int otherwise) {
        return exists() ? whole(least, most) : otherwise;
    }

    public double number(int least, int most) {
        if (plain() instanceof Number number && number.doubleValue() >= least && number.doubleValue() <= most) {
            return number.doubleValue();
        }
        throw mustBe("a number from " + least + " to " + most);
    }

    public boolean flag(boolean otherwise) {
        if (plain() instanceof Boolean flag) {
            return flag;
        }
        if (exists()) {
            throw mustBe("true or false");
        }
        return otherwise;
    }

    public Tile tile() {
        if (!isList() || items().size() != 2) {
            throw mustBe("a tile, like [13, 23]");
        }
        return new Tile(
                items().get(0).whole(-MAX_COORDINATE, MAX_COORDINATE),
                items().get(1).whole(-MAX_COORDINATE, MAX_COORDINATE));
    }

    /** The constant that is written here, in lower case and with hyphens. */
    public <E extends Enum<E>> E oneOf(Class<E> type) {
        E[] choices = type.getEnumConstants();
        return Arrays.stream(choices)
                .filter(choice -> is(Words.of(choice)))
                .findFirst()
                .orElseThrow(() -> mustBe(
                        "one of: " + Arrays.stream(choices).map(Words::of).collect(joining(", "))));
    }

    /** The value as JSON would hold it: maps, lists, text, longs, doubles and truth values. */
    public @Nullable Object plain() {
        if (value instanceof Entries map) {
            Map<String, @Nullable Object> plain = new LinkedHashMap<>();
            map.entries().forEach((key, child) -> plain.put(key, child.plain()));
            return plain;
        }
        if (value instanceof Items list) {
            List<@Nullable Object> plain = new ArrayList<>();
            list.items().forEach(item -> plain.add(item.plain()));
            return plain;
        }
        if (value instanceof Scalar scalar) {
            return scalar.unquoted() ? typed(scalar.text()) : scalar.text();
        }
        return null;
    }

    private static Object typed(String text) {
        if (WHOLE.matcher(text).matches()) {
            return Long.valueOf(text);
        }
        if (DECIMAL.matcher(text).matches()) {
            return Double.valueOf(text);
        }
        return text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
    }

    public LessonException mustBe(String expected) {
        if (value instanceof Nothing nothing) {
            return refuse(name + (nothing.written() ? " has no value." : " is missing."));
        }
        return refuse(name + " must be " + expected + ".");
    }
}
