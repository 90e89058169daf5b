package fourghosts.lessons.goal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of the goal as the maze shows it: perhaps a tile to get to, or one to keep off. */
public record GoalItem(String text, @Nullable List<Integer> tile, boolean avoid) {
    public static GoalItem of(String text) {
        return new GoalItem(text, null, false);
    }
}
