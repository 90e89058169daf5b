package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.ThreadLocalAction;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.Undefined;
import fourghosts.server.language.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** A world of JavaScript globals for one script. Nothing in it is shared with another. */
public final class Realm implements AutoCloseable {
    private static final int MISTAKE_COST = 100;

    private final Interpreter interpreter;
    private final Context context;
    private final JSRealm realm;
    private final JsValueMaker values;
    private final Rejections rejections = new Rejections();
    private @Nullable Running running;

    private record Running(Host host, Positions positions) {}

    Realm(Interpreter interpreter, Context context, JSRealm realm, JsValueMaker values) {
        this.interpreter = interpreter;
        this.context = context;
        this.realm = realm;
        this.values = values;
        realm.getContext().setPromiseRejectionTracker(realm.getAgent(), rejections);
    }

    /** Runs the realm's one script, and the promises it made. It throws only what is no JavaScript. */
    public Ending run(String code, Host host) {
        Source source = load(code, host);
        Meter meter = interpreter.meter();
        meter.rewind(running().positions());
        Runnable script = () -> {
            meter.throwIfInterrupted();
            host.beforeScript();
            execute(source);
            host.afterScript();
        };
        return interpreter.within(this, () -> new Endings(running().positions(), meter).of(script));
    }

    /** Runs the realm's one script as a part of another's run, which gets whatever it throws. */
    public void runNested(String code, Host host) {
        Source source = load(code, host);
        var unused = interpreter.within(this, () -> execute(source));
    }

    /** From inside a command: calls one of this realm's functions, and reads what it returns. */
    public <T> T call(JsValue function, Object argument, Function<JsValue, T> reader) {
        return interpreter.within(this, () -> {
            Object[] arguments = {values.make(argument)};
            Object result = JSRuntime.call(function.raw(), Undefined.instance, arguments);
            try {
                return reader.apply(new JsValue(result));
            } catch (Mistake mistake) {
                throw Endings.asError(
                        new Ending.Mistaken(mistake, "", interpreter.meter().position()));
            }
        });
    }

    /** Whether an exception is an error of a script's, which that script's caller could catch. */
    public static boolean isScriptError(RuntimeException exception) {
        return exception instanceof AbstractTruffleException;
    }

    /** Where the script called the command that is in progress. */
    public @Nullable Position caller() {
        return running().positions().ofCaller();
    }

    @Override
    public void close() {
        // The one store that an engine's realms have in common.
        realm.getContext().getSymbolRegistry().clear();
        interpreter.uninterrupted(context::close);
    }

    Context context() {
        return context;
    }

    Object command(String name, Object[] rawArguments) {
        List<JsValue> arguments = new ArrayList<>(rawArguments.length);
        for (Object raw : rawArguments) {
            arguments.add(new JsValue(raw));
        }
        try {
            return values.make(running().host().call(name, arguments));
        } catch (Mistake mistake) {
            throw raise(name, mistake);
        } catch (StackOverflowError halfDone) {
            throw interpreter.meter().halt(Halt.Reason.DEPTH);
        }
    }

    RuntimeException raise(String command, Mistake mistake) {
        interpreter.meter().charge(MISTAKE_COST);
        return Endings.asError(new Ending.Mistaken(mistake, command, caller()));
    }

    double random() {
        return running().host().random();
    }

    void runAtSafepoint(Runnable action) {
        var unused = realm.getEnv().submitThreadLocal(null, new ThreadLocalAction(true, false) {
            @Override
            protected void perform(Access access) {
                action.run();
            }
        });
    }

    private Source load(String code, Host host) {
        Source source = Source.newBuilder(JavaScriptLanguage.ID, code, "script")
                .cached(false)
                .build();
        running = new Running(host, new Positions(source));
        return source;
    }

    private Object execute(Source source) {
        Object lastValue = realm.getEnv().parsePublic(source).call();
        rejections.throwFirst();
        return lastValue;
    }

    private Running running() {
        return Objects.requireNonNull(running);
    }
}
