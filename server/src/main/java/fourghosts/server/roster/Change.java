package fourghosts.server.roster;

import fourghosts.server.classes.Enrolment;
import fourghosts.server.classes.Identity;
import fourghosts.server.classes.Learner;
import fourghosts.server.roster.file.Roster.Entry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What importing one line of a class list does.
 *
 * @param known the learner whom the line is about, or null if they are new
 */
public record Change(Entry entry, @Nullable Learner known) {
    public enum Kind {
        NEW("new"),
        UPDATED("updated"),
        UNCHANGED("already here"),
        PUT_BACK("put back");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public Kind kind() {
        if (known == null) {
            return Kind.NEW;
        }
        if (known.removed()) {
            return Kind.PUT_BACK;
        }
        return name().equals(known.name()) && identity().equals(known.identity()) ? Kind.UNCHANGED : Kind.UPDATED;
    }

    /** A teacher's renaming stands until the school's list itself has a new name. */
    public String name() {
        return known != null && known.rosterName().equals(entry.name()) ? known.name() : entry.name();
    }

    public Identity identity() {
        return known == null ? entry.identity() : entry.identity().orElse(known.identity());
    }

    /** The id and email, and whatever they or the name replace. */
    public String detail() {
        var parts = new ArrayList<>(List.of(identity().label()));
        if (known != null && !known.name().equals(name())) {
            parts.add("(was " + known.name() + ")");
        }
        if (known != null && !identity().keys().containsAll(known.identity().keys())) {
            parts.add("(was " + known.identity().label() + ")");
        }
        return String.join(" ", parts).strip();
    }

    void apply(Enrolment enrolment) {
        if (known == null) {
            enrolment.add(name(), identity());
        } else {
            enrolment.update(known, name(), entry.name(), identity());
        }
    }
}
