package fourghosts.lessons.judge;

import fourghosts.engine.GhostName;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.Demo;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.lessons.world.Cast;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays scripts under a lesson's rules, and replays what the runner says that they did. */
public final class Stage {
    private final Lesson lesson;
    private final ScriptRunner runner;

    /** A script's runs, one for each world. */
    public record Performance(List<Run> runs, List<Problem> warnings) {
        public Run first() {
            return runs.get(0);
        }
    }

    public Stage(Lesson lesson, ScriptRunner runner) {
        this.lesson = lesson;
        this.runner = runner;
    }

    Performance learners(String code, List<World> worlds) {
        return play(code, worlds, lesson.permissions());
    }

    /** An example, moment or claim, which may use what the learner may not. */
    public Performance demo(Demo demo) {
        Permissions usual = lesson.permissions();
        Map<GhostName, String> secrets = new HashMap<>(usual.secretBrains());
        secrets.keySet().retainAll(Cast.of(demo.world()));
        Permissions permissions = unrestricted()
                .withSteerable(Set.of(GhostName.values()))
                .withSecretBrains(secrets)
                .withPilot(demo.world().equals(lesson.world()) ? usual.pilot() : null);
        return play(demo.code().text(), List.of(demo.world()), permissions);
    }

    Permissions unrestricted() {
        return lesson.permissions().withCommands(null).withHiddenFields(Set.of());
    }

    /**
     * A ghost that is both secret and steerable belongs to code that has a {@code ghost_brain}. Other
     * code is an experiment on the secret, and only running it tells which this is.
     */
    Performance play(String code, List<World> worlds, Permissions permissions) {
        Set<GhostName> secret = permissions.secretBrains().keySet();
        if (Collections.disjoint(secret, permissions.steerable())) {
            return run(code, worlds, permissions);
        }
        Set<GhostName> contested = new HashSet<>(secret);
        contested.retainAll(lesson.permissions().steerable());
        if (!contested.isEmpty()) {
            Map<GhostName, String> others = new HashMap<>(permissions.secretBrains());
            others.keySet().removeAll(contested);
            Performance steered = run(code, worlds, apart(permissions.withSecretBrains(others)));
            if (steered.first().shape().uses("ghost_brain")) {
                return steered;
            }
        }
        return run(code, worlds, apart(permissions));
    }

    private static Permissions apart(Permissions permissions) {
        Set<GhostName> steerable = new HashSet<>(permissions.steerable());
        steerable.removeAll(permissions.secretBrains().keySet());
        return permissions.withSteerable(steerable);
    }

    private Performance run(String code, List<World> worlds, Permissions permissions) {
        ScriptResult result = runner.run(new ScriptJob(code, worlds, permissions));
        Set<GhostName> secret = permissions.secretBrains().keySet();
        Set<GhostName> steered = new HashSet<>(permissions.steerable());
        steered.addAll(secret);
        List<Run> runs = new ArrayList<>();
        for (int i = 0; i < worlds.size(); i++) {
            ScriptResult.Played played = result.played().get(i);
            Replay replay = new Replay(worlds.get(i), played.recording().steeringOnly(steered), secret);
            runs.add(new Run(replay, played.failure(), code, result.shape()));
        }
        return new Performance(List.copyOf(runs), result.warnings());
    }
}
