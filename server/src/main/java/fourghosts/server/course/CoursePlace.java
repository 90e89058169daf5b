package fourghosts.server.course;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a lesson stands in the course, counting from 1; all 0 for one that is not part of it. */
public record CoursePlace(
        int chapter,
        int number,
        int of,
        @Nullable LessonLink previous,
        @Nullable LessonLink next) {

    static CoursePlace in(Course course, String id) {
        int chapter = 0;
        for (List<Lesson> lessons : course.chapters().values()) {
            chapter++;
            int index = lessons.stream().map(Lesson::id).toList().indexOf(id);
            if (index >= 0) {
                return new CoursePlace(
                        chapter,
                        index + 1,
                        lessons.size(),
                        course.before(id).map(LessonLink::to).orElse(null),
                        course.after(id).map(LessonLink::to).orElse(null));
            }
        }
        return new CoursePlace(0, 0, 0, null, null);
    }
}
