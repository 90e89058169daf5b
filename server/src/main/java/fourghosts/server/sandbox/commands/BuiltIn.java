package fourghosts.server.sandbox.commands;

import fourghosts.lessons.script.Problem;
import fourghosts.server.sandbox.js.Host;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Mistake;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A command as the worker knows it. What it means to a learner is in the reference's {@code
 * commands.yaml}.
 *
 * @param example a short call, for messages
 */
record BuiltIn(String name, String example, Body body) {
    /** Reads the arguments, does the work and returns what the script gets. */
    sealed interface Body {}

    /** Only looks at a game, so any brain may use it. */
    @FunctionalInterface
    non-sealed interface Sensor extends Body {
        @Nullable
        Object read(Senses senses, Arguments arguments);
    }

    /** Changes the game or plays ahead in it, which a brain may not. */
    @FunctionalInterface
    non-sealed interface Action extends Body {
        @Nullable
        Object perform(Play play, Arguments arguments);
    }

    /** Adds to what the learner is shown, which their own brains may too. */
    @FunctionalInterface
    interface Remark extends Action {}

    @Nullable
    Object call(Play play, Senses senses, List<JsValue> values) {
        var arguments = new Arguments(this, values);
        return body instanceof Sensor sensor
                ? sensor.read(senses, arguments)
                : ((Action) body).perform(play, arguments);
    }

    void checkFitsInABrain() {
        if (!(body instanceof Sensor || body instanceof Remark)) {
            throw Mistake.of(Problem.Kind.RUNTIME, Wording.text("brain.busy", name));
        }
    }

    static BuiltIn sensor(String example, Sensor body) {
        return named(example, body);
    }

    static BuiltIn question(String example, Action body) {
        return named(example, body);
    }

    static BuiltIn action(String example, BiConsumer<Play, Arguments> body) {
        return named(example, withoutResult(body));
    }

    static BuiltIn remark(String example, BiConsumer<Play, Arguments> body) {
        Remark remark = withoutResult(body)::perform;
        return named(example, remark);
    }

    private static Action withoutResult(BiConsumer<Play, Arguments> body) {
        return (play, arguments) -> {
            body.accept(play, arguments);
            return Host.UNDEFINED;
        };
    }

    private static BuiltIn named(String example, Body body) {
        return new BuiltIn(example.substring(0, example.indexOf('(')), example, body);
    }
}
