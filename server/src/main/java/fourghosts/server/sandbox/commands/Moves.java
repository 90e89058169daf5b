package fourghosts.server.sandbox.commands;

import fourghosts.engine.Direction;
import fourghosts.engine.Move;
import fourghosts.engine.Time;
import fourghosts.engine.game.Game;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Printer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The commands that spend ticks, in earnest or in a copy of the game. */
final class Moves {
    /** Keeps a sum such as 0.1 * 3 * 2.5 from costing an extra tick for its last digit. */
    private static final double ROUNDING_ALLOWANCE = 1 - 1e-12;

    private Moves() {}

    static BiConsumer<Play, Arguments> towards(Direction direction) {
        return (play, arguments) -> move(play, Move.of(direction), arguments);
    }

    static void go(Play play, Arguments arguments) {
        move(play, Choice.move(arguments, arguments.next()), arguments);
    }

    static void stay(Play play, Arguments arguments) {
        move(play, Move.STAY, arguments);
    }

    static void waitSeconds(Play play, Arguments arguments) {
        double seconds = Numbers.fromZero(arguments, arguments.next());
        arguments.end();
        Game game = play.game();
        long start = game.clock();
        play.repeat(Move.STAY, () -> game.clock() - start < seconds * Time.SECOND * ROUNDING_ALLOWANCE);
    }

    static Map<String, @Nullable Object> lookAhead(Play play, Arguments arguments) {
        List<Move> moves = readMoves(play, arguments);
        Game future = play.game().copy();
        boolean caught = false;
        for (int i = 0; i < moves.size() && !future.isOver(); i++) {
            play.imagine(future, moves.get(i));
            caught |= future.lostLife();
        }
        return play.senses().views().future(future, caught);
    }

    private static void move(Play play, Move move, Arguments arguments) {
        long ticks = arguments.hasNext() ? readTicks(move, arguments) : 1;
        arguments.end();
        Game game = play.game();
        int start = game.tick();
        play.repeat(move, () -> game.tick() - start < ticks);
    }

    private static long readTicks(Move move, Arguments arguments) {
        JsValue value = arguments.next();
        Direction direction = move.direction();
        if (direction != null && value.number() < 0 && Double.isFinite(value.number())) {
            String ticks = Printer.number(Math.ceil(-value.number()));
            String otherWay = arguments.command().equals("go")
                    ? "go(\"" + direction.opposite() + "\", " + ticks + ")"
                    : direction.opposite() + "(" + ticks + ")";
            throw arguments.wrong("number.backwards", value, otherWay, call -> call.replaceCall(otherWay));
        }
        var unused = Numbers.fromZero(arguments, value);
        return Numbers.whole(arguments, value);
    }

    private static List<Move> readMoves(Play play, Arguments arguments) {
        JsValue list = arguments.next();
        if (!list.isList() && !list.isText()) {
            throw arguments.wrong("moves.needed", list);
        }
        List<Move> moves = new ArrayList<>();
        if (list.isText()) {
            moves.add(Choice.move(arguments, list));
        }
        for (long i = 0; i < list.length(); i++) {
            play.charge(Costs.IMAGINED_TICK);
            moves.add(Choice.move(arguments, list.item(i)));
        }
        arguments.end();
        return moves;
    }
}
