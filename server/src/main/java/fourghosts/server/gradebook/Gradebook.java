package fourghosts.server.gradebook;

import fourghosts.server.assignment.Assignment;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.work.Mark;
import fourghosts.server.work.Marks;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A class's marks: a row for each learner, with a mark for each assignment. */
public record Gradebook(SchoolClass schoolClass, List<Assignment> assignments, List<Row> rows) {
    public record Row(Learner learner, List<Mark> marks) {}

    static Gradebook of(SchoolClass schoolClass, List<Learner> learners, List<Assignment> assignments, Marks marks) {
        return new Gradebook(
                schoolClass,
                assignments,
                learners.stream()
                        .map(learner -> new Row(
                                learner,
                                assignments.stream()
                                        .map(assignment -> marks.in(assignment, learner.id()))
                                        .toList()))
                        .toList());
    }

    /** The assignments' titles, made different from one another, since importers match columns by name. */
    List<String> headings() {
        Set<String> headings = new LinkedHashSet<>();
        for (Assignment assignment : assignments) {
            String heading = assignment.title();
            for (int number = 2; !headings.add(heading); number++) {
                heading = assignment.title() + " #" + number;
            }
        }
        return List.copyOf(headings);
    }

    public List<String> namesOfThose(Predicate<Learner> test) {
        return rows.stream().map(Row::learner).filter(test).map(Learner::name).toList();
    }
}
