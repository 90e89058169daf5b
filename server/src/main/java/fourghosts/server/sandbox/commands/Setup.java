package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.WorldException;
import fourghosts.engine.world.World;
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
            throw tooLate();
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
            throw arguments.wrong(Wording.text("brain.forbidden", ghost));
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

    /** Naming the very world that is already fixed chooses nothing, so a script can play with or without it. */
    private static void chooseWorld(Play play, Arguments arguments) {
        World world = readWorld(play, arguments);
        if (!play.permissions().mayChooseWorld() && !world.equals(play.world())) {
            throw fixedWorld(arguments);
        }
        if (play.hasStarted()) {
            throw tooLate();
        }
        if (play.permissions().mayChooseWorld()) {
            play.restartIn(world);
        }
    }

    private static World readWorld(Play play, Arguments arguments) {
        JsValue settings = arguments.next();
        boolean free = play.permissions().mayChooseWorld();
        if (!settings.isObject() || settings.isList() || settings.isFunction()) {
            throw free ? arguments.wrong("world.needed", settings) : fixedWorld(arguments);
        }
        arguments.end();
        Object data = new PlainData(arguments, play).copy(settings);
        play.charge(Costs.NEW_WORLD);
        try {
            return WorldReader.read(data);
        } catch (WorldException e) {
            throw free ? arguments.wrong(String.valueOf(e.getMessage())) : fixedWorld(arguments);
        }
    }

    private static Mistake fixedWorld(Arguments arguments) {
        return arguments.wrong(Wording.text("world.fixed"));
    }

    private static Mistake tooLate() {
        return Mistake.of(Problem.Kind.ARGUMENT, Wording.text("world.late"));
    }
}
