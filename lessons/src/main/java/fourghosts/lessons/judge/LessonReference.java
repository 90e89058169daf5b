package fourghosts.lessons.judge;

import static java.util.stream.Collectors.joining;

import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.goal.Reference;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.source.Code;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a lesson's answer keys and ghost rules for one judgement. */
final class LessonReference implements Reference {
    private final Stage stage;
    private final List<World> worlds;
    private final Map<Code, List<Run>> keyRuns = new HashMap<>();

    LessonReference(Stage stage, List<World> worlds) {
        this.stage = stage;
        this.worlds = worlds;
    }

    @Override
    public Run answerKey(Code key, Run learners) {
        List<Run> runs = keyRuns.computeIfAbsent(key, code -> stage.play(code.text(), worlds, stage.unrestricted())
                .runs());
        return sound(runs.get(worlds.indexOf(learners.world())), key);
    }

    @Override
    public Run underRule(GhostName ghost, @Nullable Code rule, Run learners) {
        if (rule == null) {
            return learners.withoutBrain(ghost);
        }
        Map<GhostName, String> secrets = new HashMap<>(stage.unrestricted().secretBrains());
        secrets.remove(ghost);
        Permissions permissions = stage.unrestricted()
                .withSteerable(Set.of(ghost))
                .withSecretBrains(secrets)
                .withPilot(script(learners.replay().recording().moves()));
        return sound(
                stage.play(rule.text(), List.of(learners.world()), permissions).first(), rule);
    }

    /** A letter a move, so that the longest run still makes a short script. */
    private static String script(List<Move> moves) {
        String letters = moves.stream().map(move -> move.name().substring(0, 1)).collect(joining());
        return "const ways = {U: 'up', L: 'left', D: 'down', R: 'right', S: 'stay'}\n"
                + "for (const letter of '"
                + letters
                + "') go(ways[letter])";
    }

    /** A fault in the lesson's own script must not be taken for the learner's. */
    private static Run sound(Run run, Code script) {
        Problem failure = run.failure();
        if (failure != null) {
            int line = failure.line() == null ? 1 : failure.line();
            throw script.placeOf(line).refuse("This script fails: " + failure.message());
        }
        return run;
    }
}
