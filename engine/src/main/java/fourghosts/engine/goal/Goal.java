package fourghosts.engine.goal;

import java.util.List;
import java.util.stream.Stream;

/** What a run must do: all of its parts. {@link Progress} follows a game towards it. */
public record Goal(List<Requirement> parts) {
    public static final Goal CLEAR = Goal.of(new Requirement.Clear());

    public Goal {
        parts = List.copyOf(parts);
    }

    public static Goal of(Requirement... parts) {
        return new Goal(List.of(parts));
    }

    /** This goal with one more part at the end. */
    public Goal and(Requirement part) {
        return new Goal(Stream.concat(parts.stream(), Stream.of(part)).toList());
    }
}
