package fourghosts.server.sandbox.commands;

import fourghosts.lessons.script.Problem;
import fourghosts.server.sandbox.js.Host;
import fourghosts.server.sandbox.js.Interpreter;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Mistake;
import fourghosts.server.sandbox.js.Realm;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A lesson's script that moves Pac-Man, in a realm of its own, against the learner's ghosts. */
final class Pilot implements Host {
    private final Play play;
    private final SplittableRandom random;
    private @Nullable RuntimeException fromLearnersBrain;

    Pilot(Play play) {
        this.play = play;
        random = new SplittableRandom(play.world().seed());
    }

    void fly(String source, Interpreter interpreter) {
        try (Realm realm = interpreter.freshRealm()) {
            realm.runNested(source, this);
        } catch (RuntimeException e) {
            throw e.equals(fromLearnersBrain) ? e : LessonScriptException.blame("lesson's pilot", e);
        }
    }

    @Override
    public @Nullable Object call(String name, List<JsValue> values) {
        if (name.equals("ghost_brain")) {
            throw Mistake.of(Problem.Kind.NAME, Wording.text("lesson.command", name));
        }
        try {
            return Commands.named(name).call(play, play.senses(), values);
        } catch (RuntimeException e) {
            fromLearnersBrain = e;
            throw e;
        }
    }

    @Override
    public double random() {
        return random.nextDouble();
    }
}
