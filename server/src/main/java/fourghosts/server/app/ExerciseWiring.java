package fourghosts.server.app;

import fourghosts.lessons.Course;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.assignment.Catalogue;
import fourghosts.server.exercise.BuilderRoutes;
import fourghosts.server.exercise.ExerciseAccess;
import fourghosts.server.exercise.ExerciseCatalogue;
import fourghosts.server.exercise.ExerciseRoutes;
import fourghosts.server.exercise.Exercises;
import fourghosts.server.exercise.PlayRoutes;
import fourghosts.server.exercise.Remarks;
import fourghosts.server.exercise.Reviewer;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Routes;
import fourghosts.server.run.RunStream;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.storage.Database;
import fourghosts.server.variant.VariantRoutes;
import fourghosts.server.variant.Variants;
import fourghosts.server.work.Attempts;
import fourghosts.server.work.WorkBook;
import java.time.Clock;
import java.util.List;

/** Teachers' exercises and learners' variants. */
public final class ExerciseWiring {
    private final Database database;
    private final AccountWiring accounts;
    private final Course course;
    private final HeavyQueue heavy;
    private final Exercises exercises;
    private final Variants variants;
    private final Assignments assignments;
    private final ExerciseCatalogue catalogue;
    private final ExerciseAccess access;

    ExerciseWiring(Database database, Clock clock, AccountWiring accounts, Course course, HeavyQueue heavy) {
        this.database = database;
        this.accounts = accounts;
        this.course = course;
        this.heavy = heavy;
        exercises = new Exercises(database, clock);
        variants = new Variants(database, accounts.learners(), heavy);
        assignments = new Assignments(database, clock);
        catalogue = new ExerciseCatalogue(
                course,
                exercises,
                variants,
                assignments,
                accounts.classes(),
                accounts.learners(),
                new WorkBook(database, clock));
        access = new ExerciseAccess(exercises);
        accounts.learners().onMerge(variants);
    }

    List<Routes> routes(Sandbox sandbox, Attempts attempts, RunStream stream, Pages pages) {
        var reviewer = new Reviewer(sandbox, course, heavy);
        var remarks = new Remarks(database, accounts.classes(), attempts, catalogue);
        return List.of(
                new ExerciseRoutes(access, reviewer, course, accounts.teachers(), pages),
                new BuilderRoutes(access, exercises, reviewer, remarks, accounts.classes(), pages),
                new PlayRoutes(access, reviewer, heavy),
                new VariantRoutes(
                        variants,
                        catalogue,
                        assignments,
                        accounts.learners(),
                        accounts.access(),
                        sandbox,
                        stream,
                        pages));
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public ExerciseAccess access() {
        return access;
    }
}
