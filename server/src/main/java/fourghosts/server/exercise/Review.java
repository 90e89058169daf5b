package fourghosts.server.exercise;

import fourghosts.lessons.Lesson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What checking a design found.
 *
 * @param lesson the design as it was checked, with any stars that follow its solution; null if it makes no lesson
 */
record Review(List<Concern> concerns, @Nullable Lesson lesson) {

    static Review stoppedBy(Concern concern) {
        return new Review(List.of(concern), null);
    }

    /** The first reason why it cannot be assigned. */
    Optional<String> obstacle() {
        return concerns.stream().filter(Concern::blocking).map(Concern::message).findFirst();
    }

    /** The lesson, if it is fit for learners. */
    Optional<Lesson> sound() {
        return Optional.ofNullable(lesson).filter(any -> obstacle().isEmpty());
    }
}
