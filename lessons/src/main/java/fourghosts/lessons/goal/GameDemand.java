package fourghosts.lessons.goal;

import fourghosts.engine.Tile;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.goal.Standing;
import java.util.List;

/** A goal about what happens in the game, which the engine judges. */
record GameDemand(Requirement requirement) implements Demand {
    @Override
    public String text() {
        return GameWords.goal(requirement);
    }

    @Override
    public Finding examine(Trial trial) {
        Standing standing = trial.standing(requirement);
        return standing.met()
                ? Finding.metAt(standing.metAt().orElse(trial.run().lastTick()))
                : Finding.unmet(GameWords.missing(standing, trial.run()));
    }

    List<GoalItem> items(String text) {
        boolean avoid = requirement instanceof Requirement.Avoid;
        return tiles().isEmpty()
                ? List.of(GoalItem.of(text))
                : tiles().stream()
                        .map(tile -> new GoalItem(text, tile.toList(), avoid))
                        .toList();
    }

    private List<Tile> tiles() {
        if (requirement instanceof Requirement.Reach reach) {
            return List.of(reach.tile());
        }
        if (requirement instanceof Requirement.EndOn end) {
            return List.of(end.tile());
        }
        if (requirement instanceof Requirement.Visit visit) {
            return visit.tiles();
        }
        return requirement instanceof Requirement.Avoid avoid ? avoid.tiles() : List.of();
    }
}
