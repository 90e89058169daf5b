package fourghosts.server.sandbox.commands;

import fourghosts.server.language.Messages;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Printer;

/** The sandbox's part of the message catalogue. */
public final class Wording {
    private static final Messages MESSAGES = new Messages("sandbox");
    private static final int LONGEST_VALUE = 40;

    private Wording() {}

    public static String text(String key, Object... values) {
        return MESSAGES.text(key, values);
    }

    /** A script's value, short enough to quote in a message. */
    static String shown(JsValue value) {
        String code = Printer.code(value, LONGEST_VALUE);
        return code.length() < LONGEST_VALUE ? code : code + "…";
    }
}
