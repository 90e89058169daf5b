package fourghosts.server.variant;

import fourghosts.engine.Tile;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement;
import fourghosts.lessons.source.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tiles that a goal names. */
public final class Flags {
    private Flags() {}

    /** Those that Pac-Man must get to. */
    public static List<Tile> of(Goal goal) {
        return goal.parts().stream().flatMap(Flags::of).toList();
    }

    private static Stream<Tile> of(Requirement part) {
        if (part instanceof Requirement.Reach reach) {
            return Stream.of(reach.tile());
        }
        if (part instanceof Requirement.EndOn end) {
            return Stream.of(end.tile());
        }
        return part instanceof Requirement.Visit visit ? visit.tiles().stream() : Stream.empty();
    }

    /** Those that he must keep off. */
    static List<Tile> forbidden(Goal goal) {
        return goal.parts().stream()
                .flatMap(part -> part instanceof Requirement.Avoid avoid ? avoid.tiles().stream() : Stream.empty())
                .toList();
    }

    static Goal moved(Goal goal, UnaryOperator<Tile> move) {
        return new Goal(goal.parts().stream().map(part -> moved(part, move)).toList());
    }

    private static Requirement moved(Requirement part, UnaryOperator<Tile> move) {
        if (part instanceof Requirement.Reach reach) {
            return new Requirement.Reach(move.apply(reach.tile()));
        }
        if (part instanceof Requirement.EndOn end) {
            return new Requirement.EndOn(move.apply(end.tile()));
        }
        if (part instanceof Requirement.Visit visit) {
            return new Requirement.Visit(visit.tiles().stream().map(move).toList(), visit.inOrder());
        }
        return part instanceof Requirement.Avoid avoid
                ? new Requirement.Avoid(avoid.tiles().stream().map(move).toList())
                : part;
    }

    /** The same for a goal as lesson.yaml writes it. */
    static @Nullable Object moved(Node goal, UnaryOperator<Tile> move) {
        if (!goal.isMap()) {
            return goal.plain();
        }
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        goal.entries()
                .forEach((key, value) -> plain.put(
                        key,
                        switch (key) {
                            case "reach", "end" -> move.apply(value.tile()).toList();
                            case "visit", "avoid" ->
                                value.items().stream()
                                        .map(tile -> move.apply(tile.tile()).toList())
                                        .toList();
                            default -> value.plain();
                        }));
        return plain;
    }
}
