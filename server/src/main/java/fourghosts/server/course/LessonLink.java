package fourghosts.server.course;

import fourghosts.lessons.Lesson;

/** A lesson as a list or link names it. */
public record LessonLink(String id, String title, String chapter) {
    static LessonLink to(Lesson lesson) {
        return new LessonLink(lesson.id(), lesson.title(), lesson.chapter().title());
    }
}
