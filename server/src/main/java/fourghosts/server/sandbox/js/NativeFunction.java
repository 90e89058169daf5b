package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import java.util.function.Function;

/** A JavaScript function whose body is Java. It exposes no Java object to the script. */
final class NativeFunction extends JavaScriptRootNode {
    private final Function<Object[], Object> body;

    private NativeFunction(JSContext context, Function<Object[], Object> body) {
        super(context.getLanguage(), JSFunction.BUILTIN_SOURCE_SECTION, null);
        this.body = body;
    }

    /** The code of a function, from which each realm makes its own function object. */
    static JSFunctionData define(JSContext context, String name, Function<Object[], Object> body) {
        return JSFunctionData.createCallOnly(
                context, new NativeFunction(context, body).getCallTarget(), 0, Strings.fromJavaString(name));
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return body.apply(JSArguments.extractUserArguments(frame.getArguments()));
    }
}
