package fourghosts.server.course;

import fourghosts.lessons.Course;
import org.jspecify.annotations.Nullable;

/** What the home page shows. Its progress is null for a visitor, whose browser keeps it. */
public record CourseMap(Course course, @Nullable String progressJson) {}
