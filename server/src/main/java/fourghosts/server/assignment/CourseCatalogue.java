package fourghosts.server.assignment;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import java.util.List;
import java.util.Optional;

/** The course's lessons, which are the same for everyone. */
public record CourseCatalogue(Course course) implements Catalogue {
    @Override
    public List<Entry> offeredTo(String teacherId) {
        return course.lessons().stream().map(CourseCatalogue::entryOf).toList();
    }

    @Override
    public Optional<Entry> entry(String lessonId) {
        return course.find(lessonId).map(CourseCatalogue::entryOf);
    }

    @Override
    public Optional<Edition> forTeacher(String teacherId, String lessonId) {
        return edition(lessonId);
    }

    @Override
    public Optional<Edition> forLearner(String learnerId, String lessonId, Terms terms) {
        return edition(lessonId);
    }

    private Optional<Edition> edition(String lessonId) {
        return course.find(lessonId).map(lesson -> new Edition(lesson, null));
    }

    private static Entry entryOf(Lesson lesson) {
        return new Entry(lesson.id(), lesson.title(), lesson.chapter().title(), null, false);
    }
}
