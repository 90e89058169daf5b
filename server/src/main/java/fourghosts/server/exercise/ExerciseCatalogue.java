package fourghosts.server.exercise;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.assignment.CourseCatalogue;
import fourghosts.server.assignment.Terms;
import fourghosts.server.classes.Classes;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.Learners;
import fourghosts.server.variant.VariantRoutes;
import fourghosts.server.variant.Variants;
import fourghosts.server.work.WorkBook;
import fourghosts.server.work.WorkKey;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The course and the teachers' exercises, with a variant for each learner whose assignment asks for one. */
public record ExerciseCatalogue(
        Course course,
        Exercises exercises,
        Variants variants,
        Assignments assignments,
        Classes classes,
        Learners learners,
        WorkBook book)
        implements Catalogue {
    /** In an edition's version, it stands between the release and the variant. */
    static final String VARIANT_MARK = "/";

    private static final String UNFINISHED = "It is not finished. Open it in the builder to see what is missing.";

    @Override
    public List<Entry> offeredTo(String teacherId) {
        return Stream.concat(
                        course.lessons().stream().map(this::entryOf),
                        exercises.of(teacherId).stream().map(ExerciseCatalogue::entryOf))
                .toList();
    }

    @Override
    public Optional<Entry> entry(String lessonId) {
        return course.find(lessonId)
                .map(this::entryOf)
                .or(() -> exercises.find(lessonId).map(ExerciseCatalogue::entryOf));
    }

    /** An exercise is for its author, and for the teachers of a class that has been set it. */
    @Override
    public Optional<Edition> forTeacher(String teacherId, String lessonId) {
        return new CourseCatalogue(course).forTeacher(teacherId, lessonId).or(() -> exercises
                .find(lessonId)
                .filter(exercise -> exercise.teacherId().equals(teacherId)
                        || assignments.holding(lessonId).stream()
                                .anyMatch(set -> classes.findTaught(set.classId(), teacherId)
                                        .isPresent()))
                .flatMap(this::released));
    }

    @Override
    public Optional<Edition> forLearner(String learnerId, String lessonId, Terms terms) {
        Optional<Edition> builtIn = new CourseCatalogue(course).forLearner(learnerId, lessonId, terms);
        if (builtIn.isPresent() || terms.assigned()) {
            return builtIn.or(() -> exercises.find(lessonId).flatMap(this::released))
                    .map(edition -> terms.variants() ? varied(edition, learnerId) : edition);
        }
        return exercises
                .find(lessonId)
                .filter(exercise -> keeps(learnerId, lessonId))
                .flatMap(this::released)
                .map(edition -> variants.has(learnerId, lessonId) ? varied(edition, learnerId) : edition);
    }

    @Override
    public Optional<String> assigned(Assignment assignment) {
        return assignment.lessonIds().stream()
                .filter(id -> assignment.variants()
                        && entry(id).filter(Entry::hasVariants).isPresent())
                .findFirst()
                .map(id -> VariantRoutes.path(assignment.classId(), id));
    }

    Optional<Edition> released(Exercise exercise) {
        return exercises.released(exercise).map(lesson -> new Edition(lesson, exercises.versionOf(lesson)));
    }

    Edition varied(Edition edition, String learnerId) {
        return variants.of(edition.lesson(), learnerId)
                .map(variant -> new Edition(
                        variants.apply(variant, edition.lesson()),
                        Objects.requireNonNullElse(edition.version(), "")
                                + VARIANT_MARK
                                + variant.layout().name()))
                .orElse(edition);
    }

    /** Work outlives its assignment. One that is yet to open, however, keeps the exercise shut. */
    private boolean keeps(String learnerId, String lessonId) {
        String classId = learners.find(learnerId).map(Learner::classId).orElse("");
        return book.at(new WorkKey(learnerId, lessonId)).workedAt() != null
                && assignments.holding(lessonId).stream()
                        .noneMatch(set -> set.classId().equals(classId) && set.isFor(learnerId));
    }

    private Entry entryOf(Lesson lesson) {
        return new Entry(lesson.id(), lesson.title(), lesson.chapter().title(), null, variants.areOffered(lesson));
    }

    private static Entry entryOf(Exercise exercise) {
        Exercise.Release release = exercise.release();
        String chapter = Exercise.CHAPTER.title();
        return release == null
                ? new Entry(exercise.id(), exercise.title(), chapter, UNFINISHED, false)
                : new Entry(exercise.id(), release.title(), chapter, null, release.hasVariants());
    }
}
