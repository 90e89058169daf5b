package fourghosts.server.cli;

import fourghosts.engine.Move;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.solver.Budget;
import fourghosts.engine.solver.Puzzle;
import fourghosts.engine.solver.ScriptWriter;
import fourghosts.engine.solver.Solution;
import fourghosts.engine.solver.Solver;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.server.hint.LessonScripts;
import fourghosts.server.sandbox.Sandbox;
import fourghosts.server.sandbox.SandboxSettings;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "solve", description = "Print a script that meets a lesson's goal, or else clears the board.")
final class SolveCommand implements Callable<Integer> {
    private static final int FAILED = 1;
    private static final int MOST_SECONDS = 86_400;
    private static final int SECONDS_TO_GIVE_UP = 60;

    /** Well under what one core does, so that the budget ends a search before the clock does. */
    private static final long WORK_PER_SECOND = 500_000;

    private record Judged(String script, Verdict verdict) {}

    @Mixin
    private WorldOptions where;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "Search for at most this long (default: about 1 s for a shorter route, and 60 s for any).")
    private @Nullable Double seconds;

    @Option(
            names = "--work",
            paramLabel = "TICKS",
            description = "Play this many ticks instead of watching the clock, for the same script on every machine.")
    private @Nullable Long work;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        if (seconds != null && !(seconds > 0 && seconds <= MOST_SECONDS)) {
            throw new InputException("--seconds must be above 0 and at most " + MOST_SECONDS + ".");
        }
        if (work != null && (work < 1 || seconds != null)) {
            throw new InputException("--work must be 1 or more, and does not go with --seconds.");
        }
        Optional<String> script = where.lesson()
                .map(this::forLesson)
                .orElseGet(() -> forWorld(where.world().orElseGet(World::classic)));
        script.ifPresent(text -> spec.commandLine().getOut().printf("%s", text));
        return script.isPresent() ? 0 : FAILED;
    }

    private Optional<String> forWorld(World world) {
        Goal goal = Goal.of(new Requirement.Clear(Math.max(1, world.levels())));
        return search(Puzzle.of(world, goal)).map(found -> heading(found) + ScriptWriter.plain(found.moves()));
    }

    private Optional<String> forLesson(Lesson lesson) {
        Permissions permissions = lesson.permissions();
        if (!permissions.steerable().isEmpty() || !permissions.secretBrains().isEmpty()) {
            return fail("A script steers a ghost in this lesson, so the solver cannot tell what it would do.");
        }
        if (lesson.quiz() != null
                || (!lesson.isSolvedByMoves() && lesson.gameGoal().parts().isEmpty())) {
            return fail("Moves cannot meet this lesson's goal: its task is \""
                    + lesson.kind().label() + "\".");
        }
        return search(Puzzle.of(lesson.world(), lesson.gameGoal()).using(LessonScripts.allowedMoves(lesson)))
                .flatMap(found -> passingScript(lesson, found));
    }

    /** The lesson's own judge has the last word, since a goal may also be about the code. */
    private Optional<String> passingScript(Lesson lesson, Solution.Found found) {
        try (Sandbox sandbox = Sandbox.start(SandboxSettings.forCommandLine())) {
            Judged best = LessonScripts.spellings(lesson, found.moves()).stream()
                    .map(script -> judge(lesson, heading(found) + script, sandbox.runner()))
                    .max(Comparator.comparingInt(judged -> judged.verdict().stars()))
                    .orElseThrow();
            if (best.verdict().passed()) {
                return Optional.of(best.script());
            }
            tell("These moves meet the game's part of the goal in the shown world:\n" + best.script());
            return fail("This lesson asks for more than a route, so those moves do not pass it. "
                    + best.verdict().summary());
        }
    }

    private static Judged judge(Lesson lesson, String script, ScriptRunner runner) {
        return new Judged(
                script,
                Objects.requireNonNull(
                        Judge.judge(lesson, Submission.of(script), runner).verdict()));
    }

    private Optional<Solution.Found> search(Puzzle puzzle) {
        Budget budget = work == null
                ? new Budget(Long.MAX_VALUE, (long) (WORK_PER_SECOND * Objects.requireNonNullElse(seconds, 1.0)))
                : Budget.bestWithin(work);
        double limit = work == null ? Objects.requireNonNullElse(seconds, (double) SECONDS_TO_GIVE_UP) : MOST_SECONDS;
        Solution solution = new Solver(Runtime.getRuntime().availableProcessors())
                .solve(puzzle, budget, new SearchClock(limit, this::tell, System::nanoTime));
        if (solution instanceof Solution.Found found) {
            return Optional.of(found);
        }
        return fail(
                solution instanceof Solution.Impossible impossible
                        ? "Proved impossible. " + impossible.reason()
                        : "None found. There may still be a solution: a longer search could find it.");
    }

    private static String heading(Solution.Found found) {
        List<Move> moves = found.moves();
        return "// %d %s%s.%s\n"
                .formatted(
                        moves.size(),
                        moves.size() == 1 ? "tick" : "ticks",
                        found.shortest() ? ", the shortest possible" : "",
                        moves.size() > Permissions.DEFAULT_MAX_TICKS
                                ? " Run it with --max-ticks " + moves.size() + "."
                                : "");
    }

    private <T> Optional<T> fail(String why) {
        tell(why);
        return Optional.empty();
    }

    private void tell(String line) {
        spec.commandLine().getErr().println(line);
    }
}
