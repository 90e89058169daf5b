package fourghosts.lessons.goal;

import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Wording;
import fourghosts.lessons.source.Place;
import org.jspecify.annotations.Nullable;

/** One line of a lesson's checklist. */
public final class Objective {
    private final String key;
    private final String text;
    private final Place place;
    private final @Nullable Wording missing;
    final Demand demand;

    Objective(String key, String text, Place place, @Nullable Wording missing, Demand demand) {
        this.key = key;
        this.text = text;
        this.place = place;
        this.missing = missing;
        this.demand = demand;
    }

    /** Its key in lesson.yaml, such as {@code reach}. */
    public String key() {
        return key;
    }

    public String text() {
        return text;
    }

    public Place place() {
        return place;
    }

    public Finding examine(Trial trial) {
        Finding finding = demand.examine(trial);
        return finding.met() || missing == null
                ? finding
                : new Finding(0, missing.with(Facts.of(trial.run(), finding.clues())), finding.clues());
    }
}
