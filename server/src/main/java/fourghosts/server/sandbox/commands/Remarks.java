package fourghosts.server.sandbox.commands;

import fourghosts.engine.Tile;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Printer;

/** The commands that show something: print, mark and answer. */
final class Remarks {
    private Remarks() {}

    static void print(Play play, Arguments arguments) {
        Output output = play.output();
        if (output.isCut()) {
            return;
        }
        String line = Printer.line(arguments.all(), output.lettersWorthReading());
        play.charge(Costs.REMARK + line.length() / Costs.LETTERS_PER_STATEMENT);
        output.print(line, play::caller);
    }

    static void mark(Play play, Arguments arguments) {
        Tile tile = Places.read(arguments);
        String colour = arguments.hasNext() ? Colours.read(arguments) : Colours.DEFAULT;
        arguments.end();
        play.charge(Costs.REMARK);
        play.output().mark(tile, colour, play::caller);
    }

    /** Several values, as in {@code answer(3, 4)}, are a list. */
    static void answer(Play play, Arguments arguments) {
        var data = new PlainData(arguments, play);
        JsValue first = arguments.next();
        String json = PlainData.toJson(data.copy(first));
        if (arguments.hasNext()) {
            var list = new StringBuilder("[").append(json);
            while (arguments.hasNext()) {
                list.append(',').append(PlainData.toJson(data.copy(arguments.next())));
            }
            json = list.append(']').toString();
        }
        play.output().answer(json);
    }
}
