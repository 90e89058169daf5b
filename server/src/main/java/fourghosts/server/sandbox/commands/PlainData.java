package fourghosts.server.sandbox.commands;

import static java.util.stream.Collectors.joining;

import fourghosts.engine.Move;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Printer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a script's value into maps, lists, text and numbers, as far as a size allows. */
final class PlainData {
    private static final int DEEPEST = 8;
    private static final int LARGEST = 20_000;

    private final Arguments arguments;
    private final Play play;
    private int size;

    PlainData(Arguments arguments, Play play) {
        this.play = play;
        this.arguments = arguments;
    }

    static String toJson(@Nullable Object data) {
        if (data instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> toJson(field.getKey()) + ":" + toJson(field.getValue()))
                    .collect(joining(",", "{", "}"));
        } else if (data instanceof List<?> items) {
            return items.stream().map(PlainData::toJson).collect(joining(",", "[", "]"));
        } else if (data instanceof Double number) {
            return Printer.number(number);
        }
        return data instanceof String text ? Printer.quote(text) : String.valueOf(data);
    }

    @Nullable
    Object copy(JsValue value) {
        return copy(value, 0);
    }

    private @Nullable Object copy(JsValue value, int depth) {
        grow(depth > DEEPEST ? LARGEST : 1, value);
        if (value.isNull() || value.truth() != null) {
            return value.truth();
        } else if (value.isNumber() && Double.isFinite(value.number())) {
            return value.number();
        } else if (value.isText() || isDirectionCommand(value)) {
            String text = value.text(LARGEST);
            grow(text.length(), value);
            return text;
        } else if (value.isList()) {
            List<@Nullable Object> items = new ArrayList<>();
            for (long i = 0; i < value.length(); i++) {
                items.add(copy(value.item(i), depth + 1));
            }
            return items;
        } else if (value.isObject() && !value.isFunction()) {
            return copyFields(value, depth);
        }
        throw arguments.wrongType(
                value.isNumber() && Double.isNaN(value.number()) ? "number.nan" : "data.needed", value);
    }

    private Map<String, @Nullable Object> copyFields(JsValue value, int depth) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (String key : value.keys()) {
            grow(key.length(), value);
            JsValue field = value.field(key);
            if (!field.isUndefined()) {
                fields.put(key, copy(field, depth + 1));
            }
        }
        return fields;
    }

    private static boolean isDirectionCommand(JsValue value) {
        return value.isFunction() && Move.parse(value.text(Choice.LONGEST_WORD)).isPresent();
    }

    private void grow(int by, JsValue value) {
        size += by;
        play.charge(Math.min(by, Costs.REMARK));
        if (size > LARGEST) {
            throw arguments.wrong("data.big", value);
        }
    }
}
