package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.server.sandbox.js.Host;
import fourghosts.server.sandbox.js.Interpreter;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Meter;
import fourghosts.server.sandbox.js.Realm;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A lesson's own brain for a ghost, in a realm that the learner's script cannot reach. It has every
 * sensor; what it prints or marks is dropped.
 */
final class SecretBrain implements Host, AutoCloseable {
    private final GhostName ghost;
    private final Meter meter;
    private final Realm realm;
    private final Views views;
    private final SplittableRandom random;
    private Game game;
    private @Nullable Brain brain;

    SecretBrain(GhostName ghost, Game game, Interpreter interpreter) {
        this.ghost = ghost;
        this.game = game;
        meter = interpreter.meter();
        realm = interpreter.freshRealm();
        views = Views.hidingNothing(meter);
        // Not the learner's own sequence, or Math.random would foretell it.
        random = new SplittableRandom(game.world().seed()).split();
    }

    void load(String source) {
        try {
            realm.runNested(source, this);
        } catch (RuntimeException e) {
            throw LessonScriptException.blame(title(), e);
        }
    }

    Tile aimIn(Game asked) {
        if (brain == null) {
            throw new LessonScriptException(title(), "it never calls ghost_brain for that ghost");
        }
        game = asked;
        try {
            return brain.aimIn(asked);
        } catch (RuntimeException e) {
            throw LessonScriptException.blame(title(), e);
        }
    }

    @Override
    public @Nullable Object call(String name, List<JsValue> values) {
        BuiltIn command = Commands.named(name);
        var arguments = new Arguments(command, values);
        if (command.body() instanceof BuiltIn.Sensor sensor) {
            return sensor.read(new Senses(game, views, meter), arguments);
        } else if (name.equals("ghost_brain")) {
            boolean mine = Choice.GHOST.read(arguments, arguments.next()) == ghost;
            brain = mine ? new Brain(ghost, realm, Setup.readFunction(arguments), views) : brain;
        } else {
            command.checkFitsInABrain();
        }
        return UNDEFINED;
    }

    @Override
    public double random() {
        return random.nextDouble();
    }

    @Override
    public void close() {
        realm.close();
    }

    private String title() {
        return "secret brain of " + ghost;
    }
}
