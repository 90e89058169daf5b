package fourghosts.server.assignment;

import fourghosts.lessons.Lesson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lessons that classes can be given: the course, and whatever else a server offers. */
public interface Catalogue {
    /**
     * A lesson as lists name it.
     *
     * @param obstacle why it cannot be assigned; null if it can
     * @param hasVariants whether each learner can get a variant of their own
     */
    record Entry(
            String id,
            String title,
            String chapter,
            @Nullable String obstacle,
            boolean hasVariants) {}

    /** A lesson as one person gets it. Its version is stored with each of their attempts. */
    record Edition(Lesson lesson, @Nullable String version) {}

    /** What this teacher may choose from, in order. */
    List<Entry> offeredTo(String teacherId);

    /** Any lesson, whoever made it; empty if it no longer exists. */
    Optional<Entry> entry(String lessonId);

    Optional<Edition> forTeacher(String teacherId, String lessonId);

    /** Asked on every run and preview, so it must be quick. */
    Optional<Edition> forLearner(String learnerId, String lessonId, Terms terms);

    /** Hears that an assignment was saved. Returns the path of a page to show next, if it has one. */
    default Optional<String> assigned(Assignment assignment) {
        return Optional.empty();
    }

    /** The assignment's lessons that still exist, in order. */
    default List<Entry> lessonsOf(Assignment assignment) {
        return assignment.lessonIds().stream().flatMap(id -> entry(id).stream()).toList();
    }
}
