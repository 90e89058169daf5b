package fourghosts.server.app;

import fourghosts.lessons.Course;
import fourghosts.server.course.CoursePages;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.course.LessonApi;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import java.util.List;

/** Builds the course map, the lesson page and their API. */
final class CourseWiring {
    private CourseWiring() {}

    static List<Routes> routes(Course course, LessonAccess access, Pages pages) {
        return List.of(new CoursePages(course, access, pages), new LessonApi(course, access));
    }
}
