package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What we add to each new realm, and take from it. */
final class Globals {
    /** These would let a script watch the garbage collector. */
    private static final List<String> REMOVED = List.of("WeakRef", "FinalizationRegistry");

    private static final List<String> CONSOLE = List.of("log", "info", "warn", "error", "debug");

    private final Interpreter interpreter;
    private final List<JSFunctionData> commands;
    private final JSFunctionData random;
    private final Map<Object, TruffleString> words = new HashMap<>();

    Globals(Interpreter interpreter, JSContext context, List<String> names) {
        this.interpreter = interpreter;
        commands = names.stream()
                .map(name -> NativeFunction.define(
                        context, name, values -> interpreter.current().command(name, values)))
                .toList();
        random = NativeFunction.define(
                context, "random", none -> interpreter.current().random());
    }

    void installIn(JSRealm realm) {
        JSDynamicObject global = realm.getGlobalObject();
        for (JSFunctionData command : commands) {
            put(global, command.getName(), JSFunction.create(realm, command));
        }
        JSDynamicObject console = JSOrdinary.create(realm.getContext(), realm);
        Object print = JSObject.get(global, word("print"));
        CONSOLE.forEach(name -> put(console, word(name), print));
        put(global, word("console"), console);
        var math = (JSDynamicObject) JSObject.get(global, word("Math"));
        JSObject.set(math, word("random"), JSFunction.create(realm, random));
        REMOVED.forEach(name -> JSObject.delete(global, word(name)));
    }

    JsValueMaker values(JSRealm realm) {
        return new JsValueMaker(interpreter, realm, this::word);
    }

    /** Only for our own, finite vocabulary: never for a script's text. */
    private TruffleString word(Object word) {
        return words.computeIfAbsent(word, unknown -> Strings.fromJavaString(unknown.toString()));
    }

    /** Configurable, so that a learner may declare a variable of the same name. */
    private static void put(JSDynamicObject owner, TruffleString name, Object value) {
        JSObjectUtil.putDataProperty(owner, name, value, JSAttributes.getDefaultNotEnumerable());
    }
}
