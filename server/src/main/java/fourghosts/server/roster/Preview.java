package fourghosts.server.roster;

import fourghosts.server.roster.file.Columns;
import fourghosts.server.roster.file.Roster;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What an import would do.
 *
 * @param picked whether the teacher chose the columns
 */
public record Preview(List<String> columnLabels, Columns columns, boolean picked, Roster roster, List<Change> changes) {

    public String summary() {
        return summary(changes);
    }

    /** "26 new, 2 already here". */
    static String summary(List<Change> changes) {
        return changes.stream()
                .collect(Collectors.groupingBy(Change::kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey().label())
                .collect(Collectors.joining(", "));
    }
}
