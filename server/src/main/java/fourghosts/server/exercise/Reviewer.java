package fourghosts.server.exercise;

import fourghosts.engine.WorldException;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.check.LessonChecker;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.lessons.source.Fault;
import fourghosts.lessons.source.LessonException;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.server.http.Clients;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.sandbox.BrokenLessonException;
import fourghosts.server.sandbox.Purpose;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.commands.Commands;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Holds a design to all that {@code check} proves, and words the faults for someone who sees no files. */
public final class Reviewer {
    private static final Pattern TOP_KEY = Pattern.compile("(?m)^(\\w+):");
    private static final String UNSOLVED = "Nobody has solved it yet. Drive a route or press Solve.";
    private static final String EFFORTLESS = "Doing nothing passes. Add a goal that takes some moves, such as a flag.";

    private final Sandbox sandbox;
    private final Course course;
    private final HeavyQueue heavy;

    public Reviewer(Sandbox sandbox, Course course, HeavyQueue heavy) {
        this.sandbox = sandbox;
        this.course = course;
        this.heavy = heavy;
    }

    Review review(Context ctx, Exercise exercise, Design design) {
        try {
            design.shownWorld();
            if (design.list("goal").isEmpty() && !design.hasQuestions()) {
                return Review.stoppedBy(Concern.fault("There is no goal yet. Place a flag or tick a goal.", "goal"));
            }
            Lesson lesson = design.lesson(exercise.id());
            ScriptRunner runner = runner(ctx, Purpose.RUN);
            // Questions are drawn here, where scripts take their turn in the sandbox.
            return design.hasQuestions()
                    ? heavy.run(Clients.key(ctx), () -> review(exercise, design, lesson, runner))
                    : review(exercise, design, lesson, runner);
        } catch (WorldException unplayable) {
            return Review.stoppedBy(
                    Concern.at(unplayable.place().stream().toList(), String.valueOf(unplayable.getMessage()), true));
        } catch (LessonException faulty) {
            return Review.stoppedBy(concern(faulty.fault(), design.lessonFiles(), design));
        } catch (BrokenLessonException broken) {
            return Review.stoppedBy(Concern.fault(String.valueOf(broken.getMessage()), null));
        }
    }

    ScriptRunner runner(Context ctx, Purpose purpose) {
        return sandbox.runner(Clients.key(ctx), purpose, () -> Clients.hasLeft(ctx));
    }

    private Review review(Exercise exercise, Design design, Lesson draft, ScriptRunner runner) {
        List<Concern> concerns = new ArrayList<>(MazeConcerns.in(draft.world(), draft.gameGoal()));
        boolean coded = draft.quiz() == null;
        if (coded && passes(draft, "", runner)) {
            concerns.add(Concern.fault(EFFORTLESS, "goal"));
        } else if (coded && draft.solution().text().isBlank()) {
            concerns.add(Concern.fault(UNSOLVED, LessonFiles.SOLUTION));
        }
        if (concerns.stream().anyMatch(Concern::blocking)) {
            return new Review(concerns, draft);
        }
        Lesson lesson = coded && design.starsFollow()
                ? StarGoals.earnedBy(draft, runner)
                        .map(stars -> draft.withSettings(Map.of("stars", stars)))
                        .orElse(draft)
                : draft;
        if (Exercises.isReleased(exercise, lesson)) {
            return new Review(concerns, lesson);
        }
        var checker = new LessonChecker(
                runner, Commands.names(), id -> course.find(id).isPresent());
        checker.check(lesson)
                .faults()
                .forEach(fault -> concerns.add(concern(fault, lesson.files().texts(), design)));
        return new Review(concerns, lesson);
    }

    static boolean passes(Lesson lesson, String code, ScriptRunner runner) {
        Verdict verdict = Judge.judge(lesson, Submission.of(code), runner).verdict();
        return verdict != null && verdict.passed();
    }

    private static Concern concern(Fault fault, Map<String, String> files, Design design) {
        String file = fault.place().file();
        if (!file.equals(LessonFiles.SETTINGS)) {
            String where =
                    file.equals(LessonFiles.TEXT) ? "Line " + fault.place().line() + " of the text: " : "";
            return Concern.fault(where + fault.message(), keyNaming(file, design));
        }
        String above =
                files.getOrDefault(file, "").lines().limit(fault.place().line()).collect(Collectors.joining("\n"));
        String key = TOP_KEY.matcher(above)
                .results()
                .map(found -> found.group(1))
                .reduce((first, last) -> last)
                .orElse(null);
        return Concern.fault(fault.message(), key);
    }

    private static String keyNaming(String file, Design design) {
        boolean standard = List.of(LessonFiles.TEXT, LessonFiles.STARTER, LessonFiles.SOLUTION)
                .contains(file);
        return design.settings().entrySet().stream()
                .filter(setting ->
                        !standard && String.valueOf(setting.getValue()).contains(file))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(file);
    }
}
