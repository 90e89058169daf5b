package fourghosts.server.sandbox.worker;

import fourghosts.engine.GhostName;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.server.language.Position;
import fourghosts.server.language.Reading;
import fourghosts.server.language.Script;
import fourghosts.server.language.ScriptReader;
import fourghosts.server.sandbox.commands.LessonScriptException;
import fourghosts.server.sandbox.commands.Play;
import fourghosts.server.sandbox.commands.Wording;
import fourghosts.server.sandbox.js.Ending;
import fourghosts.server.sandbox.js.Halt;
import fourghosts.server.sandbox.js.Interpreter;
import fourghosts.server.sandbox.protocol.Message;
import fourghosts.server.sandbox.protocol.ResultCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays one script in each of its worlds, and words whatever stopped it. */
final class Job {
    /** Once one of these is reached there is nothing left for the other worlds. */
    private static final Set<Problem.Kind> SHARED_LIMITS =
            Set.of(Problem.Kind.STATEMENTS, Problem.Kind.TIME, Problem.Kind.MEMORY);

    private final ScriptJob job;
    private final ScriptReader reader;
    private final Interpreter interpreter;
    private final List<ScriptResult.Played> played = new ArrayList<>();
    private final Set<Problem> warnings = new LinkedHashSet<>();
    private volatile @Nullable Script script;
    private volatile @Nullable Play inPlay;

    Job(ScriptJob job, ScriptReader reader, Interpreter interpreter) {
        this.job = job;
        this.reader = reader;
        this.interpreter = interpreter;
    }

    Message play() {
        Reading reading = reader.read(job.code());
        if (reading instanceof Reading.Unreadable unreadable) {
            return result(unreadable.problem());
        }
        var readable = (Script) reading;
        script = readable;
        warnings.addAll(readable.warnings());
        Permissions permissions = withPlainJavaScript(job.permissions());
        for (World world : job.worlds()) {
            Problem failure;
            var play = new Play(world, permissions, interpreter);
            try {
                inPlay = play;
                Ending ending = play.run(readable.source());
                if (ending instanceof Ending.Halted halted && halted.reason() == Halt.Reason.STOPPED) {
                    return Message.of(Message.Signal.STOPPED);
                }
                failure = failure(ending, readable);
                keep(play, failure);
            } finally {
                inPlay = null;
                play.close();
            }
            if (failure != null && SHARED_LIMITS.contains(failure.kind())) {
                return result(failure);
            }
        }
        return result(null);
    }

    /** The reply with what there is so far, when the guest thread is stuck or has failed. */
    Message abandon(Halt.Reason reason) {
        if (reason == Halt.Reason.STOPPED) {
            return Message.of(Message.Signal.STOPPED);
        }
        Problem limit = limit(reason, interpreter.meter().position());
        Play play = inPlay;
        if (play != null) {
            keep(play, limit);
        }
        return result(limit);
    }

    /** A lesson's own scripts are written in the learner's language too. */
    private Permissions withPlainJavaScript(Permissions given) {
        Map<GhostName, String> brains = new HashMap<>(given.secretBrains());
        brains.replaceAll((ghost, code) -> plainJavaScript("secret brain of " + ghost, code));
        String pilot = given.pilot();
        return given.withSecretBrains(brains)
                .withPilot(pilot == null ? null : plainJavaScript("lesson's pilot", pilot));
    }

    private String plainJavaScript(String title, String code) {
        Reading reading = reader.read(code);
        if (reading instanceof Reading.Unreadable unreadable) {
            throw new LessonScriptException(title, unreadable.problem().message());
        }
        return ((Script) reading).source();
    }

    private void keep(Play play, @Nullable Problem failure) {
        played.add(new ScriptResult.Played(play.world(), play.recording(), failure));
        warnings.addAll(play.warnings());
    }

    private @Nullable Problem failure(Ending ending, Script readable) {
        if (ending instanceof Ending.Threw threw) {
            return readable.explain(threw.thrown());
        } else if (ending instanceof Ending.Mistaken wrong) {
            return wrong.mistake().at(readable.callAt(wrong.command(), wrong.position()));
        } else if (ending instanceof Ending.Halted halted) {
            return limit(halted.reason(), halted.position());
        }
        return null;
    }

    private @Nullable Problem limit(Halt.Reason reason, @Nullable Position position) {
        return switch (reason) {
            case GAME_OVER, STOPPED -> null;
            case STATEMENTS ->
                limit(Problem.Kind.STATEMENTS, position, job.permissions().statements());
            case TICKS -> limit(Problem.Kind.TICKS, position, job.permissions().maxTicks());
            case DEPTH -> limit(Problem.Kind.DEPTH, position);
            case MEMORY -> limit(Problem.Kind.MEMORY, position);
            case TIME -> limit(Problem.Kind.TIME, position);
        };
    }

    private Problem limit(Problem.Kind kind, @Nullable Position position, Object... size) {
        String message = Wording.text("limit." + kind, size);
        Script readable = script;
        return readable == null || position == null
                ? Problem.of(kind, message)
                : readable.problemAt(kind, position, message);
    }

    /** The worlds that were not reached get no moves, and the failure that kept them from it. */
    private Message result(@Nullable Problem failure) {
        for (World world : job.worlds().subList(played.size(), job.worlds().size())) {
            played.add(new ScriptResult.Played(world, Recording.builder().build(), failure));
        }
        Script readable = script;
        CodeShape shape = readable == null ? CodeShape.EMPTY : readable.shape();
        var result = new ScriptResult(played, List.copyOf(warnings), shape);
        return new Message(Message.Signal.RESULT, ResultCodec.encode(result, job));
    }
}
