package fourghosts.lessons.goal;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a run stands with one goal.
 *
 * @param metAt the tick from which a checklist shows it as met
 * @param missing what is missing, in plain words; null if it is met
 * @param clues extra facts by which a mistake can be recognised
 */
public record Finding(int metAt, @Nullable String missing, Map<String, ?> clues) {
    static Finding metAt(int tick) {
        return new Finding(tick, null, Map.of());
    }

    static Finding unmet(String missing) {
        return new Finding(0, missing, Map.of());
    }

    public boolean met() {
        return missing == null;
    }
}
