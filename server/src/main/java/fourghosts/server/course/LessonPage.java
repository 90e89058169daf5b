package fourghosts.server.course;

import fourghosts.lessons.Lesson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the lesson template shows.
 *
 * @param needs the lessons that it builds on
 * @param entry the page's script
 */
public record LessonPage(
        Lesson lesson,
        CoursePlace place,
        List<LessonLink> needs,
        String entry,
        String viewJson,
        @Nullable String progressJson,
        @Nullable String extraJson) {}
