package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.lessons.script.Problem;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Mistake;
import java.util.function.Function;

/** Reads a place: anything with x and y, a list of two numbers, or the two numbers themselves. */
final class Places {
    static final int FARTHEST = 10_000;

    private enum Fault {
        NO_PLACE,
        NOT_WHOLE,
        TOO_FAR
    }

    private Places() {}

    static Tile read(Arguments arguments) {
        JsValue value = arguments.next();
        if (value.isNumber() && arguments.hasNext()) {
            int x = coordinate(arguments, value);
            return new Tile(x, coordinate(arguments, arguments.next()));
        }
        return read(value, fault -> switch (fault) {
            case NO_PLACE -> arguments.wrongType("place.needed", value);
            case NOT_WHOLE -> arguments.wrong("place.whole", value);
            case TOO_FAR -> tooFar(arguments, value);
        });
    }

    /** What a brain returned. */
    static Tile aim(GhostName ghost, JsValue value) {
        return read(value, fault -> {
            String key =
                    switch (fault) {
                        case NO_PLACE -> value.isUndefined() ? "brain.nothing" : "brain.place";
                        case NOT_WHOLE -> "brain.whole";
                        case TOO_FAR -> "brain.far";
                    };
            String message = Wording.text(key, ghost, Wording.shown(value), FARTHEST);
            return Mistake.of(Problem.Kind.ARGUMENT, message);
        });
    }

    private static Tile read(JsValue value, Function<Fault, Mistake> complaint) {
        boolean pair = value.length() == 2;
        double x = (pair ? value.item(0) : value.field("x")).number();
        double y = (pair ? value.item(1) : value.field("y")).number();
        if (Double.isNaN(x) || Double.isNaN(y)) {
            throw complaint.apply(Fault.NO_PLACE);
        }
        if (Math.abs(x) > FARTHEST || Math.abs(y) > FARTHEST) {
            throw complaint.apply(Fault.TOO_FAR);
        }
        if (!Numbers.isWhole(x) || !Numbers.isWhole(y)) {
            throw complaint.apply(Fault.NOT_WHOLE);
        }
        return new Tile((int) x, (int) y);
    }

    private static int coordinate(Arguments arguments, JsValue value) {
        long number = Numbers.whole(arguments, value);
        if (number < -FARTHEST || number > FARTHEST) {
            throw tooFar(arguments, value);
        }
        return (int) number;
    }

    private static Mistake tooFar(Arguments arguments, JsValue value) {
        return arguments.wrong("place.far", value, FARTHEST, call -> null);
    }
}
