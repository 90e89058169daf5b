package fourghosts.lessons.fact;

import static java.util.stream.Collectors.joining;

import fourghosts.engine.Tile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Brings the engine's values, YAML's and a learner's into one form, so that they can be compared. */
public final class Values {
    public static final String NONE = "none";

    /** Enough digits to tell answers apart, and few enough that 0.1 + 0.2 is 0.3. */
    private static final MathContext DIGITS = new MathContext(13);

    private static final int MAX_DESCRIPTION = 120;

    private Values() {}

    /** Numbers become doubles, tiles and {x, y} become lists, and words are in lower case. */
    public static Object of(@Nullable Object value) {
        if (value == null) {
            return NONE;
        }
        if (value instanceof Number number) {
            double exact = number.doubleValue();
            return Double.isFinite(exact) ? new BigDecimal(exact, DIGITS).doubleValue() : NONE;
        }
        if (value instanceof Tile tile) {
            return List.of((double) tile.x(), (double) tile.y());
        }
        if (value instanceof Set<?> members) {
            return new LinkedHashSet<>(members.stream().map(Values::of).toList());
        }
        if (value instanceof List<?> items) {
            return items.stream().map(Values::of).toList();
        }
        if (value instanceof Map<?, ?> fields) {
            return ofFields(fields);
        }
        return value instanceof Boolean ? value : value.toString().strip().toLowerCase(Locale.ROOT);
    }

    private static Object ofFields(Map<?, ?> fields) {
        if (fields.get("x") instanceof Number x && fields.get("y") instanceof Number y) {
            return List.of(of(x), of(y));
        }
        Map<Object, Object> plain = new LinkedHashMap<>();
        fields.forEach((key, field) -> plain.put(of(key), of(field)));
        return plain;
    }

    /** A field of a map or an item of a list, both in the form that {@link #of} gives. */
    public static Object part(Object whole, String name) {
        if (whole instanceof Map<?, ?> fields) {
            return of(fields.get(of(name)));
        }
        String index = name.equals("x") ? "0" : name.equals("y") ? "1" : name;
        if (whole instanceof List<?> items && index.matches("\\d{1,4}")) {
            int at = Integer.parseInt(index);
            return at < items.size() ? items.get(at) : NONE;
        }
        return NONE;
    }

    /** A value as a sentence would quote it, cut short if it is long. */
    public static String describe(@Nullable Object value) {
        String whole = write(of(value));
        return whole.length() > MAX_DESCRIPTION ? whole.substring(0, MAX_DESCRIPTION) + "…" : whole;
    }

    private static String write(Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (value instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> field.getKey() + ": " + write(field.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        if (value instanceof Collection<?> items) {
            boolean pair = items.size() == 2 && items.stream().allMatch(Double.class::isInstance);
            return items.stream().map(Values::write).collect(joining(", ", pair ? "(" : "[", pair ? ")" : "]"));
        }
        return value.toString();
    }
}
