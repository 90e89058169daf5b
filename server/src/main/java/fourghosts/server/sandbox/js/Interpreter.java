package fourghosts.server.sandbox.js;

import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.JSRealm;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.jspecify.annotations.Nullable;

/** One warm GraalJS engine, used by one thread, that makes a fresh {@link Realm} for each script. */
public final class Interpreter implements AutoCloseable {
    /** Built-ins that reach outside, block, or differ from run to run or machine to machine. */
    private static final List<String> SWITCHED_OFF = List.of(
            "js.console",
            "js.print",
            "js.load",
            "js.graal-builtin",
            "js.polyglot-builtin",
            "js.java-package-globals",
            "js.global-arguments",
            "js.performance",
            "js.intl-402",
            "js.temporal",
            "js.atomics",
            "js.shared-array-buffer");

    /** Every clock rounds down to a multiple of this, which is to say to 1 January 1970. */
    private static final Map<String, String> FROZEN_CLOCK =
            Map.of("js.timer-resolution", Long.toString(Long.MAX_VALUE), "js.locale", "en-US");

    private final List<String> commands;
    private final Engine engine;
    private final Context.Builder contexts;
    private final Meter meter;
    private @Nullable Globals globals;
    private @Nullable Realm prepared;
    private volatile @Nullable Realm current;

    /** Takes the names of the commands, which a {@link Host} carries out. */
    public Interpreter(List<String> commands) {
        this.commands = List.copyOf(commands);
        Engine.Builder builder = Engine.newBuilder(JavaScriptLanguage.ID)
                .allowExperimentalOptions(true)
                .useSystemProperties(false)
                .in(InputStream.nullInputStream())
                .out(OutputStream.nullOutputStream())
                .option("engine.WarnInterpreterOnly", "false")
                .options(FROZEN_CLOCK);
        SWITCHED_OFF.forEach(option -> builder.option(option, "false"));
        engine = builder.build();
        meter = Objects.requireNonNull(engine.getInstruments().get(MeterInstrument.ID))
                .lookup(Meter.class);
        // All else that could reach the host (files, processes, threads, classes) is denied by default.
        contexts = Context.newBuilder(JavaScriptLanguage.ID)
                .engine(engine)
                .allowHostAccess(HostAccess.NONE)
                .timeZone(ZoneOffset.UTC);
    }

    public Meter meter() {
        return meter;
    }

    /** Makes the next realm ahead of time, while nobody waits for it. */
    public void prepare() {
        if (prepared == null) {
            uninterrupted(() -> prepared = createRealm());
        }
    }

    /** A realm in which no script has run. */
    public Realm freshRealm() {
        prepare();
        Realm realm = Objects.requireNonNull(prepared);
        prepared = null;
        return realm;
    }

    /**
     * From any thread: halts the job at its next loop or call. Work inside a built-in, such as one
     * enormous multiplication, does not notice. Repeat it until the job has ended.
     */
    public void interrupt(Halt.Reason reason) {
        meter.interrupt(reason);
        Realm running = current;
        if (running != null) {
            running.runAtSafepoint(() -> {
                if (current != null) {
                    meter.throwIfInterrupted();
                }
            });
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    /** The realm whose code is running. */
    Realm current() {
        return Objects.requireNonNull(current);
    }

    /** Runs a realm's code. Only then may an interruption be thrown, since only then is it caught. */
    <T> T within(Realm realm, Supplier<T> work) {
        Realm outer = current;
        current = null;
        realm.context().enter();
        try {
            current = realm;
            return work.get();
        } finally {
            current = null;
            realm.context().leave();
            current = outer;
        }
    }

    /** Does housekeeping, perhaps in the middle of a script, that an interruption would leave half done. */
    void uninterrupted(Runnable housekeeping) {
        Realm outer = current;
        current = null;
        try {
            housekeeping.run();
        } finally {
            current = outer;
        }
    }

    private Realm createRealm() {
        Context context = contexts.build();
        context.initialize(JavaScriptLanguage.ID);
        context.enter();
        try {
            JSRealm realm = JavaScriptLanguage.getCurrentJSRealm();
            if (globals == null) {
                globals = new Globals(this, realm.getContext(), commands);
            }
            globals.installIn(realm);
            return new Realm(this, context, realm, globals.values(realm));
        } finally {
            context.leave();
        }
    }
}
