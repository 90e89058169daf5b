package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.Null;
import com.oracle.truffle.js.runtime.objects.Undefined;
import fourghosts.engine.Tile;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns a command's result into an ordinary JavaScript value that belongs to the script. It takes
 * null, booleans, numbers, lists, maps, a {@link Tile} or {@link Pair}, and words: strings or enums of our own.
 */
public final class JsValueMaker {
    private final Interpreter interpreter;
    private final JSRealm realm;
    private final Function<Object, TruffleString> words;

    /** Becomes the list {@code [x, y]}, which also answers to {@code .x} and {@code .y}. */
    public record Pair(int x, int y) {}

    /** As a map's value: a field that is not listed, and that it is a mistake to read. */
    public static final class Forbidden {
        private final Mistake mistake;
        private @Nullable JSFunctionData getter;

        public Forbidden(Mistake mistake) {
            this.mistake = mistake;
        }
    }

    JsValueMaker(Interpreter interpreter, JSRealm realm, Function<Object, TruffleString> words) {
        this.interpreter = interpreter;
        this.realm = realm;
        this.words = words;
    }

    Object make(@Nullable Object value) {
        if (value == null) {
            return Null.instance;
        } else if (value instanceof Integer || value instanceof Boolean) {
            return value;
        } else if (value instanceof String || value instanceof Enum<?>) {
            return words.apply(value);
        } else if (value instanceof Map<?, ?> fields) {
            return object(fields);
        } else if (value instanceof List<?> items) {
            return list(items);
        } else if (value instanceof Tile tile) {
            return place(JSOrdinary.create(realm.getContext(), realm), tile.x(), tile.y(), JSAttributes.getDefault());
        } else if (value instanceof Pair pair) {
            return pair(pair);
        } else if (value instanceof Number number) {
            return JSRuntime.doubleToNarrowestNumber(number.doubleValue());
        } else if (value.equals(Host.UNDEFINED)) {
            return Undefined.instance;
        }
        throw new IllegalArgumentException("A script cannot be given a " + value.getClass());
    }

    private JSDynamicObject object(Map<?, ?> fields) {
        JSDynamicObject object = JSOrdinary.create(realm.getContext(), realm);
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            TruffleString key = words.apply(field.getKey());
            if (field.getValue() instanceof Forbidden forbidden) {
                forbid(object, key, forbidden);
            } else {
                JSObjectUtil.putDataProperty(object, key, make(field.getValue()), JSAttributes.getDefault());
            }
        }
        return object;
    }

    private JSDynamicObject list(List<?> items) {
        Object[] values = new Object[items.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = make(items.get(i));
        }
        return JSArray.createZeroBasedObjectArray(realm.getContext(), realm, values);
    }

    private JSDynamicObject pair(Pair pair) {
        JSDynamicObject list =
                JSArray.createZeroBasedIntArray(realm.getContext(), realm, new int[] {pair.x(), pair.y()});
        return place(list, pair.x(), pair.y(), JSAttributes.getDefaultNotEnumerable());
    }

    private JSDynamicObject place(JSDynamicObject object, int x, int y, int attributes) {
        JSObjectUtil.putDataProperty(object, words.apply("x"), x, attributes);
        JSObjectUtil.putDataProperty(object, words.apply("y"), y, attributes);
        return object;
    }

    private void forbid(JSDynamicObject object, TruffleString key, Forbidden forbidden) {
        if (forbidden.getter == null) {
            String name = key.toJavaStringUncached();
            forbidden.getter = NativeFunction.define(realm.getContext(), name, none -> {
                throw interpreter.current().raise(name, forbidden.mistake);
            });
        }
        var accessor = new Accessor(JSFunction.create(realm, forbidden.getter), null);
        JSObjectUtil.defineAccessorProperty(
                realm.getContext(), object, key, accessor, JSAttributes.configurableNotEnumerable());
    }
}
