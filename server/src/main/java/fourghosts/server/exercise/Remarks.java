package fourghosts.server.exercise;

import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.server.classes.Classes;
import fourghosts.server.run.Run;
import fourghosts.server.storage.Database;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.Attempts;
import java.util.List;

/** Judges old attempts afresh against an exercise's latest release, in the classes that its author teaches. */
public record Remarks(Database database, Classes classes, Attempts attempts, ExerciseCatalogue catalogue) {
    private static final int AT_A_TIME = 20;

    /** Attempts at a variant are left out once there are no variants, since they would all fail. */
    List<String> outdated(Exercise exercise) {
        Exercise.Release release = exercise.release();
        if (release == null) {
            return List.of();
        }
        String sql = """
                SELECT id FROM attempts WHERE learner_id IN (SELECT id FROM learners WHERE class_id = ?)
                AND lesson_id = ? AND version NOT LIKE ? AND version NOT LIKE ? ORDER BY created_at""";
        String leftOut = release.hasVariants() ? "" : "%" + ExerciseCatalogue.VARIANT_MARK + "%";
        return classes.taughtBy(exercise.teacherId()).stream()
                .flatMap(each -> database
                        .read(handle -> handle.select(
                                        sql, each.schoolClass().id(), exercise.id(), release.version() + "%", leftOut)
                                .mapTo(String.class)
                                .list())
                        .stream())
                .toList();
    }

    /** Does one request's worth, and returns how many are left. */
    int remarkSome(Exercise exercise, ScriptRunner runner) {
        List<String> outdated = outdated(exercise);
        outdated.stream()
                .limit(AT_A_TIME)
                .flatMap(id -> attempts.find(id).stream())
                .forEach(attempt -> remark(exercise, attempt, runner));
        return Math.max(0, outdated.size() - AT_A_TIME);
    }

    /** One made before variants were switched on is judged in the exercise's own world, as it was then. */
    private void remark(Exercise exercise, Attempt attempt, ScriptRunner runner) {
        boolean varied = String.valueOf(attempt.version()).contains(ExerciseCatalogue.VARIANT_MARK);
        catalogue
                .released(exercise)
                .map(edition -> varied ? catalogue.varied(edition, attempt.key().learnerId()) : edition)
                .ifPresent(edition -> attempts.remark(
                        attempt,
                        edition.version(),
                        Run.inLesson(
                                edition.lesson(),
                                new Submission(attempt.code(), false, attempt.question(), null),
                                runner)));
    }
}
