package fourghosts.lessons.goal;

import fourghosts.engine.goal.Goal;
import java.util.List;
import java.util.stream.Stream;

/** The goals that a run must meet to pass, and those that each earn a further star. */
public record Checklist(List<Objective> goals, List<Objective> stars) {
    public boolean has(String key) {
        return all().anyMatch(objective -> objective.key().equals(key));
    }

    /** The goals that the game alone decides. */
    public Goal gameGoal() {
        return new Goal(goals.stream()
                .map(objective -> objective.demand)
                .filter(GameDemand.class::isInstance)
                .map(demand -> ((GameDemand) demand).requirement())
                .toList());
    }

    /** Whether a route is what it asks for, whatever it also asks of the way the code is written. */
    public boolean isAboutMoves() {
        return !gameGoal().parts().isEmpty()
                && goals.stream()
                        .allMatch(each -> each.demand instanceof GameDemand || each.demand instanceof CodeDemand);
    }

    /** The goals in words, with an item for each tile that the maze should mark. */
    public List<GoalItem> items() {
        return goals.stream()
                .flatMap(objective -> objective.demand instanceof GameDemand game
                        ? game.items(objective.text()).stream()
                        : Stream.of(GoalItem.of(objective.text())))
                .toList();
    }

    private Stream<Objective> all() {
        return Stream.concat(goals.stream(), stars.stream());
    }
}
