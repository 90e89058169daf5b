package fourghosts.server.sandbox.js;

import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferView;
import com.oracle.truffle.js.runtime.builtins.JSDate;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSRegExp;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;

/** Writes values the way a learner would type them: {@code {x: 1, way: ["up"]}}. */
public final class Printer {
    private static final int DEEPEST = 6;
    private static final Pattern BARE_KEY = Pattern.compile("[\\p{L}\\w$]+");

    private final StringBuilder out = new StringBuilder();
    private final List<Object> enclosing = new ArrayList<>();
    private final int longest;

    private Printer(int longest) {
        this.longest = longest;
    }

    /** A line of output, cut at {@code longest}: values between spaces, and text without quotes. */
    public static String line(List<JsValue> values, int longest) {
        var printer = new Printer(longest);
        printer.each(values.size(), " ", i -> printer.writeBare(values.get((int) i)));
        return printer.text();
    }

    /** One value as code, cut at {@code longest}. */
    public static String code(JsValue value, int longest) {
        var printer = new Printer(longest);
        printer.write(value);
        return printer.text();
    }

    /** Text in quotes, as in JSON. */
    public static String quote(String text) {
        return JSRuntime.quote(text);
    }

    /** A number as JavaScript writes it. */
    public static String number(double number) {
        return Strings.toJavaString(JSRuntime.doubleToString(number));
    }

    private String text() {
        if (out.length() > longest) {
            out.setLength(longest - (Character.isHighSurrogate(out.charAt(longest - 1)) ? 1 : 0));
        }
        return out.toString();
    }

    private void writeBare(JsValue value) {
        if (value.isText()) {
            out.append(value.text(longest + 1));
        } else {
            write(value);
        }
    }

    private void write(JsValue value) {
        Object raw = value.raw();
        if (value.isText()) {
            out.append(quote(value.text(longest)));
        } else if (value.isFunction()) {
            out.append(("[function " + value.text(longest)).strip()).append(']');
        } else if (raw instanceof Symbol || raw instanceof BigInt) {
            out.append(raw);
        } else if (!value.isObject() || describesItself(raw)) {
            out.append(new JsValue(JSRuntime.toString(raw)).text(longest + 1));
        } else if (enclosing.size() >= DEEPEST || enclosing.contains(raw)) {
            out.append(value.isList() ? "[…]" : "{…}");
        } else {
            enclosing.add(raw);
            writeContents(value);
            enclosing.remove(enclosing.size() - 1);
        }
    }

    private static boolean describesItself(Object raw) {
        return raw instanceof JSErrorObject || JSDate.isJSDate(raw) || JSRegExp.isJSRegExp(raw);
    }

    private void writeContents(JsValue value) {
        if (value.isList() || JSArrayBufferView.isJSArrayBufferView(value.raw())) {
            out.append('[');
            each((long) value.field("length").number(), ", ", i -> write(value.item(i)));
            out.append(']');
        } else if (value.raw() instanceof JSMapObject map) {
            writeEntries("Map", map.getMap(), true);
        } else if (value.raw() instanceof JSSetObject set) {
            writeEntries("Set", set.getMap(), false);
        } else {
            List<String> keys = value.keys();
            out.append('{');
            each(keys.size(), ", ", i -> writeField(value, keys.get((int) i)));
            out.append('}');
        }
    }

    private void writeField(JsValue owner, String key) {
        out.append(BARE_KEY.matcher(key).matches() ? key : quote(key)).append(": ");
        write(owner.field(key));
    }

    private void writeEntries(String kind, JSHashMap entries, boolean withValues) {
        JSHashMap.Cursor cursor = entries.getEntries();
        out.append(kind).append(" {");
        for (String gap = ""; out.length() <= longest && cursor.advance(); gap = ", ") {
            var value = new JsValue(cursor.getValue());
            out.append(gap);
            write(new JsValue(cursor.getKey()));
            if (withValues) {
                out.append(" => ");
                write(value);
            }
        }
        out.append('}');
    }

    private void each(long count, String separator, LongConsumer writeOne) {
        for (long i = 0; i < count && out.length() <= longest; i++) {
            out.append(i == 0 ? "" : separator);
            writeOne.accept(i);
        }
    }
}
