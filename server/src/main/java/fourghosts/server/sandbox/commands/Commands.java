package fourghosts.server.sandbox.commands;

import static fourghosts.server.sandbox.commands.BuiltIn.action;
import static fourghosts.server.sandbox.commands.BuiltIn.question;
import static fourghosts.server.sandbox.commands.BuiltIn.remark;
import static fourghosts.server.sandbox.commands.BuiltIn.sensor;
import static java.util.stream.Collectors.toMap;

import fourghosts.engine.Direction;
import fourghosts.server.language.finding.Command;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Every command of the language, the most used first. A new one is a line here. */
public final class Commands {
    private static final List<BuiltIn> ALL = List.of(
            action("left(3)", Moves.towards(Direction.LEFT)),
            action("right(3)", Moves.towards(Direction.RIGHT)),
            action("up(3)", Moves.towards(Direction.UP)),
            action("down(3)", Moves.towards(Direction.DOWN)),
            action("go(\"left\", 3)", Moves::go),
            action("wait(2)", Moves::waitSeconds),
            action("stay(3)", Moves::stay),
            remark("print(\"hello\")", Remarks::print),
            action("pac_game()", Setup::pacGame),
            sensor("can_go(\"left\")", Senses::canGo),
            sensor("pac()", (senses, none) -> senses.views().pac(senses.game())),
            sensor("ghost(\"blinky\")", Senses::ghost),
            sensor("ghosts()", (senses, none) -> senses.views().ghosts(senses.game())),
            sensor("tile(3, 5)", Senses::tile),
            sensor("dots()", (senses, none) -> senses.views().food(senses.game())),
            sensor("steps(pac(), [3, 5])", Senses::steps),
            sensor("towards([3, 5])", Senses::towards),
            sensor("mode()", (senses, none) -> senses.game().mode()),
            sensor("time()", (senses, none) -> senses.game().time()),
            sensor("tick()", (senses, none) -> senses.game().tick()),
            sensor("score()", (senses, none) -> senses.game().score()),
            sensor("level()", (senses, none) -> senses.game().level()),
            sensor("lives()", (senses, none) -> senses.game().lives()),
            sensor("fruit()", (senses, none) -> senses.views().fruit(senses.game())),
            remark("answer(25)", Remarks::answer),
            remark("mark(3, 5, \"red\")", Remarks::mark),
            question("look_ahead([\"left\", \"up\"])", Moves::lookAhead),
            action("ghost_brain(\"blinky\", (state) => state.pac)", Setup::ghostBrain));

    private static final Map<String, BuiltIn> BY_NAME = ALL.stream().collect(toMap(BuiltIn::name, command -> command));

    private Commands() {}

    public static List<String> names() {
        return ALL.stream().map(BuiltIn::name).toList();
    }

    public static List<Command> forReader() {
        return ALL.stream()
                .map(command -> new Command(command.name(), command.example()))
                .toList();
    }

    static BuiltIn named(String name) {
        return Objects.requireNonNull(BY_NAME.get(name));
    }

    /** Whether this names a sensor that is called with empty brackets. */
    static boolean takesNothing(String name) {
        BuiltIn command = BY_NAME.get(name);
        return command != null
                && command.body() instanceof BuiltIn.Sensor
                && command.example().equals(name + "()");
    }
}
