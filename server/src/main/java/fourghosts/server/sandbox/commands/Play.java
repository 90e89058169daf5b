package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.game.Game;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.server.language.Position;
import fourghosts.server.sandbox.js.Ending;
import fourghosts.server.sandbox.js.Halt;
import fourghosts.server.sandbox.js.Host;
import fourghosts.server.sandbox.js.Interpreter;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Meter;
import fourghosts.server.sandbox.js.Mistake;
import fourghosts.server.sandbox.js.Realm;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One script in lock step with one game, and the recording that they make. */
public final class Play implements Host {
    private final Permissions permissions;
    private final Interpreter interpreter;
    private final Meter meter;
    private final Realm realm;
    private final Views views;
    private final Brains brains;
    private final Recording.Builder recording = Recording.builder();
    private final Output output;
    private Views moversViews;
    private Game game;
    private SplittableRandom random;

    public Play(World world, Permissions permissions, Interpreter interpreter) {
        this.permissions = permissions;
        this.interpreter = interpreter;
        meter = interpreter.meter();
        realm = interpreter.freshRealm();
        views = Views.forLearner(permissions, meter);
        moversViews = views;
        brains = new Brains(interpreter);
        output = new Output(recording, permissions);
        game = new Game(world);
        random = new SplittableRandom(world.seed());
    }

    public Ending run(String source) {
        return realm.run(source, this);
    }

    @Override
    public void beforeScript() {
        for (GhostName ghost : GhostName.ALL) {
            String secret = permissions.secretBrains().get(ghost);
            if (secret != null && game.world().hasGhost(ghost)) {
                brains.addSecret(ghost, secret, game);
            }
        }
        brains.aim(game, recording);
    }

    @Override
    public @Nullable Object call(String name, List<JsValue> values) {
        if (!permissions.allows(name)) {
            throw Mistake.of(Problem.Kind.NAME, Wording.text("lesson.command", name));
        }
        BuiltIn command = Commands.named(name);
        Game thinkingAbout = brains.thinkingAbout();
        if (thinkingAbout == null) {
            return command.call(this, senses(), values);
        }
        command.checkFitsInABrain();
        return command.call(this, new Senses(thinkingAbout, views, meter), values);
    }

    @Override
    public void afterScript() {
        String pilot = permissions.pilot();
        if (pilot != null) {
            moversViews = Views.hidingNothing(meter);
            new Pilot(this).fly(pilot, interpreter);
        }
        // A replay can wait out minSeconds by itself, but it cannot ask a brain.
        while (brains.any() && game.isBeforeMinSeconds() && game.tick() < permissions.maxTicks()) {
            step(Move.STAY, Recording.NO_LINE);
        }
    }

    @Override
    public double random() {
        return random.nextDouble();
    }

    public World world() {
        return game.world();
    }

    public Recording recording() {
        return recording.build();
    }

    public List<Problem> warnings() {
        return output.warnings();
    }

    public void close() {
        meter.letGo();
        brains.close();
        realm.close();
    }

    /** Plays a move for as long as the condition holds, on the line of the command in progress. */
    void repeat(Move move, BooleanSupplier again) {
        meter.charge(Costs.LOOK_UP);
        Position caller = realm.caller();
        while (again.getAsBoolean()) {
            step(move, caller == null ? Recording.NO_LINE : caller.line());
        }
    }

    boolean hasStarted() {
        return game.tick() > 0 || brains.anyOfTheLearners();
    }

    void restartIn(World world) {
        game = new Game(world);
        random = new SplittableRandom(world.seed());
    }

    void steer(GhostName ghost, JsValue function) {
        brains.add(ghost, new Brain(ghost, realm, function, views));
        brains.aim(ghost, game, recording);
    }

    /** One tick of a copy of the game, which nothing records. */
    void imagine(Game copy, Move move) {
        copy.step(move);
        brains.aim(copy, null);
    }

    Game game() {
        return game;
    }

    Permissions permissions() {
        return permissions;
    }

    Senses senses() {
        return new Senses(game, moversViews, meter);
    }

    Output output() {
        return output;
    }

    @Nullable
    Position caller() {
        return realm.caller();
    }

    void charge(long statements) {
        meter.charge(statements);
    }

    private void step(Move move, int line) {
        if (game.tick() >= permissions.maxTicks()) {
            throw meter.halt(Halt.Reason.TICKS);
        }
        meter.charge(Costs.TICK);
        game.step(move);
        recording.move(move, line);
        brains.aim(game, recording);
        if (game.isOver()) {
            throw meter.halt(Halt.Reason.GAME_OVER);
        }
    }
}
