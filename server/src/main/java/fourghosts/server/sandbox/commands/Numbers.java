package fourghosts.server.sandbox.commands;

import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Printer;
import java.util.regex.Pattern;

/** Reads a command's numbers. */
final class Numbers {
    private static final Pattern NUMERAL = Pattern.compile("-?(0|[1-9]\\d{0,8})(\\.\\d{1,9})?");

    private Numbers() {}

    static double any(Arguments arguments, JsValue value) {
        if (!value.isNumber()) {
            String text = value.isText() ? value.text(Choice.LONGEST_WORD).strip() : "";
            throw NUMERAL.matcher(text).matches()
                    ? arguments.wrong("number.quoted", value, "", text)
                    : arguments.wrongType("number.needed", value);
        }
        if (Double.isNaN(value.number())) {
            throw arguments.wrong("number.nan", value);
        }
        return value.number();
    }

    static double fromZero(Arguments arguments, JsValue value) {
        double number = any(arguments, value);
        if (number < 0) {
            throw arguments.wrong("number.negative", value, "", Printer.number(-number));
        }
        return number;
    }

    static long whole(Arguments arguments, JsValue value) {
        double number = any(arguments, value);
        if (Double.isInfinite(number)) {
            throw arguments.wrong("number.whole", value);
        }
        if (!isWhole(number)) {
            throw arguments.wrong("number.whole", value, "", Long.toString(Math.round(number)));
        }
        return (long) number;
    }

    static boolean isWhole(double number) {
        return number == Math.rint(number);
    }
}
