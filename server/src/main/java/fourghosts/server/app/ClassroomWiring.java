package fourghosts.server.app;

import fourghosts.lessons.Course;
import fourghosts.server.assignment.AssigningRoutes;
import fourghosts.server.assignment.AssignmentRoutes;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.assignment.PauseRoutes;
import fourghosts.server.assignment.Pauses;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learners;
import fourghosts.server.classmap.ClassMapRoutes;
import fourghosts.server.course.LessonAccess;
import fourghosts.server.draft.DraftRoutes;
import fourghosts.server.draft.Drafts;
import fourghosts.server.gradebook.GradebookRoutes;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import fourghosts.server.privacy.PrivacyRoutes;
import fourghosts.server.review.GridRoutes;
import fourghosts.server.review.ReviewRoutes;
import fourghosts.server.review.Reviews;
import fourghosts.server.run.AttemptListener;
import fourghosts.server.run.RunStream;
import fourghosts.server.share.Shares;
import fourghosts.server.storage.Database;
import fourghosts.server.work.Attempts;
import fourghosts.server.work.ClassLessons;
import fourghosts.server.work.Comments;
import fourghosts.server.work.LessonPanelRoutes;
import fourghosts.server.work.LessonPanels;
import fourghosts.server.work.WorkBook;
import fourghosts.server.work.WorkKey;
import fourghosts.server.work.WorkLists;
import fourghosts.server.work.WorkMerge;
import fourghosts.server.work.WorkRoutes;
import fourghosts.server.worksheet.Sources;
import fourghosts.server.worksheet.WorksheetRoutes;
import java.time.Clock;
import java.util.List;

/** Assignments, learners' work, review, the gradebook, and exporting or erasing it all. */
public final class ClassroomWiring {
    private final Database database;
    private final Clock clock;
    private final AccountWiring accounts;
    private final Catalogue catalogue;
    private final Assignments assignments;
    private final WorkBook book;
    private final Attempts attempts;
    private final Drafts drafts;
    private final Comments comments;
    private final LessonPanels panels;
    private final ClassLessons lessons;

    public ClassroomWiring(Database database, Clock clock, AccountWiring accounts, Course course, Catalogue catalogue) {
        this.database = database;
        this.clock = clock;
        this.accounts = accounts;
        this.catalogue = catalogue;
        assignments = new Assignments(database, clock);
        book = new WorkBook(database, clock);
        attempts = new Attempts(database, clock);
        drafts = new Drafts(database, clock);
        comments = new Comments(database, book, clock);
        panels = new LessonPanels(assignments, accounts.classes(), drafts, book, comments);
        lessons = new ClassLessons(course, catalogue, assignments, accounts.classes(), book, attempts, panels);
        List.of(assignments, drafts, new WorkMerge(clock)).forEach(accounts.learners()::onMerge);
    }

    /** They must be registered after the accounts' routes, which work out who is asking. */
    List<Routes> routes(Shares shares, RunStream stream, Pages pages) {
        ClassAccess access = accounts.access();
        Learners learners = accounts.learners();
        var pauses = new Pauses(database, clock);
        var reviews = new Reviews(assignments, catalogue, learners, book, attempts, drafts, comments);
        return List.of(
                // This comes first, or "new" would be taken for the id of an assignment.
                new AssigningRoutes(assignments, catalogue, learners, access, pages),
                new AssignmentRoutes(assignments, catalogue, learners, access, pages, clock),
                new PauseRoutes(pauses, access),
                new DraftRoutes(drafts, (learnerId, lessonId) -> book.noteWriting(new WorkKey(learnerId, lessonId))),
                new LessonPanelRoutes(panels, book, attempts, lessons),
                new WorkRoutes(
                        new WorkLists(assignments, catalogue, book, clock), accounts.classes(), shares, access, pages),
                new GridRoutes(assignments, catalogue, learners, book, pauses, access, pages, clock),
                new ReviewRoutes(reviews, stream, access, pages),
                new GradebookRoutes(assignments, learners, book, access, pages),
                new PrivacyRoutes(database, access, pages));
    }

    Routes classMap(HeavyQueue heavy, Pages pages) {
        return new ClassMapRoutes(
                assignments, catalogue, accounts.learners(), attempts, heavy, accounts.access(), pages);
    }

    Routes worksheets(HeavyQueue heavy, Pages pages) {
        return new WorksheetRoutes(new Sources(catalogue), accounts.classes(), accounts.learners(), heavy, pages);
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
