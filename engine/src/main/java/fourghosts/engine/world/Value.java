package fourghosts.engine.world;

import fourghosts.engine.Words;
import fourghosts.engine.WorldException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One value of a world as JSON, YAML or a script gave it, read as the type that belongs there.
 *
 * @param label how a message names the value, such as "Pinky's x"
 */
record Value(String label, @Nullable Object raw) {
    private static final int LONGEST_QUOTE = 30;

    boolean isAbsent() {
        return raw == null;
    }

    Value orElse(Object fallback) {
        return raw == null ? new Value(label, fallback) : this;
    }

    WorldException mustBe(String expected) {
        String found = raw == null ? ", but it is missing." : ", not " + describe(raw) + ".";
        return new WorldException(label + " must be " + expected + found);
    }

    String text() {
        if (raw instanceof String text) {
            return text;
        }
        throw mustBe("text in quotes");
    }

    boolean flag() {
        if (raw instanceof Boolean flag) {
            return flag;
        }
        throw mustBe("true or false");
    }

    /** In lower case, however it was typed. Empty if this is no text. */
    String name() {
        return raw instanceof String text ? text.strip().toLowerCase(Locale.ROOT) : "";
    }

    <E extends Enum<E>> E word(Class<E> type) {
        return Words.parse(type, name()).orElseThrow(() -> mustBe(Words.list(EnumSet.allOf(type), "or")));
    }

    int lowest32Bits() {
        double number = number();
        if (!Double.isFinite(number) || number != Math.rint(number)) {
            throw mustBe("a whole number");
        }
        return raw instanceof Long || raw instanceof BigInteger
                ? ((Number) raw).intValue()
                : new BigDecimal(number).intValue();
    }

    int whole(int least, int most) {
        double number = number();
        if (number >= least && number <= most && number == Math.rint(number)) {
            return (int) number;
        }
        throw mustBe("a whole number from " + least + " to " + most);
    }

    double seconds(int most) {
        double number = number();
        if (!(number >= 0 && number <= most)) {
            throw mustBe("a time from 0 to " + most + " seconds");
        }
        if (number * 4 != Math.rint(number * 4)) {
            throw mustBe("a multiple of 0.25 seconds");
        }
        return Math.abs(number); // A script can write -0.
    }

    /** NaN, which every range refuses, if this is no number. */
    double number() {
        return raw instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    List<Value> items(String itemLabel, int most) {
        if (!(raw instanceof List<?> list)) {
            throw mustBe("a list in square brackets");
        }
        if (list.size() > most) {
            throw new WorldException("%s has %s entries. The most is %s.".formatted(label, list.size(), most));
        }
        return list.stream().map(item -> new Value(itemLabel, item)).toList();
    }

    /** Refuses anything but a map whose keys are all among those given. */
    Value withKeys(List<String> known) {
        if (!(raw instanceof Map<?, ?> map)) {
            throw mustBe("settings in curly brackets, such as {" + known.get(0) + ": ...}");
        }
        for (Object key : map.keySet()) {
            if (!(key instanceof String name && known.contains(name))) {
                throw new WorldException("%s has no setting called %s. Its settings are %s."
                        .formatted(label, describe(String.valueOf(key)), Words.list(known, "and")));
            }
        }
        return this;
    }

    Value get(String key) {
        return new Value(label + "'s " + key, raw instanceof Map<?, ?> map ? map.get(key) : null);
    }

    static String describe(Object value) {
        if (value instanceof List) {
            return "a list";
        }
        if (value instanceof Map) {
            return "settings in curly brackets";
        }
        String text = value.toString();
        String brief = text.codePoints()
                .limit(LONGEST_QUOTE)
                .mapToObj(letter -> Character.isISOControl(letter) ? " " : Character.toString(letter))
                .collect(Collectors.joining());
        String shown = brief.length() < text.length() ? brief + "…" : brief;
        return value instanceof String ? '"' + shown + '"' : shown.replaceFirst("\\.0$", "");
    }
}
