package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.WorldException;
import fourghosts.engine.world.WorldReader;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Mistake;

/** The commands with which a script makes the game its own. */
final class Setup {
    private Setup() {}

    static void pacGame(Play play, Arguments arguments) {
        if (play.game().tick() > 0) {
            throw Mistake.of(Problem.Kind.ARGUMENT, Wording.text("world.late"));
        }
        if (arguments.hasNext()) {
            chooseWorld(play, arguments);
        }
    }

    static void ghostBrain(Play play, Arguments arguments) {
        GhostName ghost = play.senses().presentGhost(arguments);
        Permissions permissions = play.permissions();
        if (!permissions.steerable().contains(ghost)
                || permissions.secretBrains().containsKey(ghost)) {
            throw arguments.wrong(Wording.text("brain.forbidden", ghost), call -> null);
        }
        play.steer(ghost, readFunction(arguments));
    }

    static JsValue readFunction(Arguments arguments) {
        JsValue function = arguments.next();
        if (!function.isFunction()) {
            throw arguments.wrong("function.needed", function);
        }
        arguments.end();
        return function;
    }

    private static void chooseWorld(Play play, Arguments arguments) {
        JsValue settings = arguments.next();
        if (!play.permissions().mayChooseWorld()) {
            throw arguments.wrong(Wording.text("world.fixed"), call -> null);
        }
        if (!settings.isObject() || settings.isList() || settings.isFunction()) {
            throw arguments.wrong("world.needed", settings);
        }
        arguments.end();
        Object data = new PlainData(arguments, play).copy(settings);
        play.charge(Costs.NEW_WORLD);
        if (play.hasStarted()) {
            throw Mistake.of(Problem.Kind.ARGUMENT, Wording.text("world.late"));
        }
        try {
            play.restartIn(WorldReader.read(data));
        } catch (WorldException e) {
            throw arguments.wrong(String.valueOf(e.getMessage()), call -> null);
        }
    }
}
