package fourghosts.lessons.goal;

import static fourghosts.lessons.fact.Values.describe;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.source.Code;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The learner's brain must agree with a rule in every frame.
 *
 * @param rule null for the ghost's true rule
 * @param secret whether the rule's aim must not be told, so that only turns are compared
 */
record MimicDemand(GhostName ghost, @Nullable Code rule, boolean secret) implements Demand {
    @Override
    public String text() {
        String name = ghost.title();
        if (secret) {
            return "Your " + name + " turns just like the mystery ghost";
        }
        return "Your " + name + (rule == null ? " aims like the real one" : " follows the rule") + " in every frame";
    }

    @Override
    public Finding examine(Trial trial) {
        Run run = trial.run();
        if (!hasLearnersBrain(run)) {
            return Finding.unmet("%s does not have your brain yet. Call ghost_brain(\"%s\", ...) before the first move."
                    .formatted(ghost.title(), ghost));
        }
        Run model = trial.reference().underRule(ghost, rule, run);
        for (int tick = 0; tick <= Math.min(run.lastTick(), model.lastTick()); tick++) {
            Optional<Finding> difference = secret ? otherTurn(run, model, tick) : otherAim(run, model, tick);
            if (difference.isPresent()) {
                return difference.get();
            }
        }
        return Finding.metAt(run.lastTick());
    }

    private boolean hasLearnersBrain(Run run) {
        return run.world().hasGhost(ghost)
                && !run.replay().secretGhosts().contains(ghost)
                && run.at(0).ghost(ghost).hasCustomAim();
    }

    private Optional<Finding> otherAim(Run run, Run model, int tick) {
        Tile aim = run.at(tick).ghost(ghost).aim();
        Tile right = model.at(tick).ghost(ghost).aim();
        if (aim.equals(right)) {
            return Optional.empty();
        }
        String missing = "At tick %d Pac-Man is on %s, facing %s. Your %s aims at %s, but should aim at %s."
                .formatted(
                        tick,
                        describe(run.at(tick).pac()),
                        run.at(tick).facing(),
                        ghost.title(),
                        describe(aim),
                        describe(right));
        Tile miss = new Tile(aim.x() - right.x(), aim.y() - right.y());
        return Optional.of(new Finding(0, missing, Map.of(Facts.MISMATCH, tick, "miss", miss)));
    }

    private Optional<Finding> otherTurn(Run run, Run model, int tick) {
        Object turn = new Facts(run, tick, Map.of()).get(ghost + ".next");
        Object right = new Facts(model, tick, Map.of()).get(ghost + ".next");
        if (turn.equals(right)) {
            return Optional.empty();
        }
        String missing = "At tick %d your %s goes %s, but the mystery ghost goes %s."
                .formatted(tick, ghost.title(), turn, right);
        return Optional.of(new Finding(0, missing, Map.of(Facts.MISMATCH, tick)));
    }
}
