package fourghosts.lessons.check;

import fourghosts.lessons.source.Fault;
import java.util.List;

/**
 * What checking a lesson found.
 *
 * @param figures what the solution takes, which helps an author to set the stars
 */
public record Report(List<Fault> faults, String figures) {
    public static final String NOT_PLAYED = "not played";

    public boolean isSound() {
        return faults.isEmpty();
    }
}
