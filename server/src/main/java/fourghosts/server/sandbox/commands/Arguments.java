package fourghosts.server.sandbox.commands;

import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.CallSite;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Mistake;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The values that a command was called with, taken one by one, and complaints about them. */
final class Arguments {
    private final BuiltIn command;
    private final List<JsValue> values;
    private int taken;

    Arguments(BuiltIn command, List<JsValue> values) {
        this.command = command;
        this.values = values;
    }

    String command() {
        return command.name();
    }

    List<JsValue> all() {
        return values;
    }

    boolean hasNext() {
        return taken < values.size() && !isFromListMethod();
    }

    JsValue next() {
        if (!hasNext()) {
            throw wholeCall("argument.missing");
        }
        JsValue value = values.get(taken++);
        if (value.isUndefined()) {
            throw wrong("argument.undefined", value);
        }
        return value;
    }

    /** Refuses values that are left over, which would otherwise be dropped unnoticed. */
    void end() {
        if (hasNext()) {
            throw wrong("argument.too-many", values.get(taken++));
        }
    }

    /** Complains of the value taken last, or of something inside it. */
    Mistake wrong(String key, JsValue value) {
        return wrong(key, value, "", call -> null);
    }

    /** The same, offering other code in place of that argument. */
    Mistake wrong(String key, JsValue value, Object detail, String replacement) {
        int index = taken - 1;
        return wrong(key, value, detail, call -> call.replaceArgument(index, replacement));
    }

    Mistake wrong(String key, JsValue value, Object detail, Function<CallSite, @Nullable Fix> fix) {
        return wrongWithFix(Wording.text(key, command(), command.example(), Wording.shown(value), detail), fix);
    }

    Mistake wrong(String message) {
        return wrongWithFix(message, call -> null);
    }

    private Mistake wrongWithFix(String message, Function<CallSite, @Nullable Fix> fix) {
        int index = taken - 1;
        return new Mistake(message, call -> call.argumentProblem(index, message).withFix(fix.apply(call)));
    }

    /** Complains of a value of the wrong type; if it is a sensor, its brackets were forgotten. */
    Mistake wrongType(String key, JsValue value) {
        String name = value.isFunction() ? value.text(Choice.LONGEST_WORD) : "";
        if (!Commands.takesNothing(name)) {
            return wrong(key, value);
        }
        int index = taken - 1;
        return wrongWithFix(
                Wording.text("argument.uncalled", command(), command.example(), name),
                call -> call.replaceArgument(index, name + "()"));
    }

    private Mistake wholeCall(String key) {
        return Mistake.of(Problem.Kind.ARGUMENT, Wording.text(key, command(), command.example()));
    }

    /** In {@code ways.filter(can_go)} the index and the list follow the item, and mean nothing. */
    private boolean isFromListMethod() {
        return taken == 1
                && values.size() == 3
                && values.get(1).isNumber()
                && values.get(2).isList()
                && values.get(2).item((long) values.get(1).number()).isSame(values.get(0));
    }
}
