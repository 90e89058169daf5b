package fourghosts.lessons.goal;

import fourghosts.lessons.fact.Condition;
import fourghosts.lessons.fact.Facts;
import java.util.Map;
import java.util.OptionalInt;

/** A goal that an author states as facts about the run. */
record FactDemand(String text, Condition facts) implements Demand {
    @Override
    public Finding examine(Trial trial) {
        OptionalInt tick = facts.heldAt(Facts.of(trial.run(), Map.of()));
        return tick.isPresent() ? Finding.metAt(tick.getAsInt()) : Finding.unmet("Still to do: " + text + ".");
    }
}
