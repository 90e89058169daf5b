package fourghosts.server.app;

import fourghosts.lessons.Course;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import fourghosts.server.run.AttemptListener;
import fourghosts.server.run.RunStream;
import fourghosts.server.share.Shares;
import fourghosts.server.storage.Database;
import fourghosts.server.work.Attempts;
import fourghosts.server.work.ClassLessons;
import fourghosts.server.work.WorkBook;
import fourghosts.server.work.WorkMerge;
import java.time.Clock;
import java.util.List;

/** Assignments, learners' work, review, the gradebook, and exporting or erasing it all. */
public final class ClassroomWiring {
    private final Assignments assignments;
    private final WorkBook book;
    private final Attempts attempts;
    private final ClassLessons lessons;

    public ClassroomWiring(Database database, Clock clock, AccountWiring accounts, Course course, Catalogue catalogue) {
        assignments = new Assignments(database, clock);
        book = new WorkBook(database, clock);
        attempts = new Attempts(database, clock);
        lessons = new ClassLessons(course, catalogue, assignments, accounts.classes(), book, attempts);
        List.of(assignments, new WorkMerge(clock)).forEach(accounts.learners()::onMerge);
    }

    List<Routes> routes(Shares shares, RunStream stream, Pages pages) {
        return List.of();
    }

    LessonAccess lessons() {
        return lessons;
    }

    AttemptListener attemptListener() {
        return lessons;
    }

    public Assignments assignments() {
        return assignments;
    }

    public Attempts attempts() {
        return attempts;
    }
}
