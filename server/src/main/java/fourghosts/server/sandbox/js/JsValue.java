package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Null;
import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that a script gave us. Reading a field or an item may run the script's own getter. */
public final class JsValue {
    public static final JsValue UNDEFINED = new JsValue(Undefined.instance);

    private final Object raw;

    JsValue(Object raw) {
        this.raw = raw;
    }

    Object raw() {
        return raw;
    }

    public boolean isUndefined() {
        return raw.equals(Undefined.instance);
    }

    public boolean isNull() {
        return raw.equals(Null.instance);
    }

    public boolean isNumber() {
        return JSRuntime.isNumber(raw);
    }

    public boolean isText() {
        return raw instanceof TruffleString;
    }

    public boolean isList() {
        return JSArray.isJSArray(raw);
    }

    public boolean isFunction() {
        return JSRuntime.isCallable(raw);
    }

    /** Whether it can have fields, as a list or a function can too. */
    public boolean isObject() {
        return raw instanceof JSObject;
    }

    public boolean isSame(JsValue other) {
        return JSRuntime.identical(raw, other.raw);
    }

    public @Nullable Boolean truth() {
        return raw instanceof Boolean truth ? truth : null;
    }

    /** NaN unless it is a number. */
    public double number() {
        return isNumber() ? JSRuntime.doubleValue((Number) raw) : Double.NaN;
    }

    /** The start of a string, or the name of a function; empty for anything else. */
    public String text(int longest) {
        Object source = raw instanceof JSFunctionObject function ? JSFunction.getName(function) : raw;
        if (!(source instanceof TruffleString text)) {
            return "";
        }
        boolean fits = Strings.length(text) <= longest;
        return Strings.toJavaString(fits ? text : Strings.lazySubstring(text, 0, longest));
    }

    /** The length of a list; 0 for anything else. */
    public long length() {
        return isList() ? JSArray.arrayGetLength((JSObject) raw) : 0;
    }

    public JsValue item(long index) {
        return raw instanceof JSObject object ? new JsValue(JSObject.get(object, index)) : UNDEFINED;
    }

    public JsValue field(String name) {
        return raw instanceof JSObject object
                ? new JsValue(JSObject.get(object, Strings.fromJavaString(name)))
                : UNDEFINED;
    }

    /** What {@code Object.keys} gives. */
    public List<String> keys() {
        return raw instanceof JSObject object
                ? JSObject.enumerableOwnNames(object).stream()
                        .map(Strings::toJavaString)
                        .toList()
                : List.of();
    }
}
