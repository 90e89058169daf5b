package fourghosts.server.classmap;

import fourghosts.engine.GhostName;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.Mistake;
import fourghosts.lessons.TaskKind;
import fourghosts.lessons.fact.Wording;
import fourghosts.lessons.goal.Objective;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Problem;
import fourghosts.server.classmap.Cause.Kind;
import fourghosts.server.run.Run;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the end of a run into plain words.
 *
 * @param lesson as it is now, which may not be as it was played; null if it is gone
 */
record Causes(@Nullable Lesson lesson) {
    private static final Pattern CALL = Pattern.compile("[^\\s(),;]+\\s*\\(");
    private static final Set<String> ABOUT_A_PLACE = Set.of("reach", "end", "visit");

    /** Goals that a run can miss whether or not Pac-Man is caught. */
    private static final Set<String> NOT_ABOUT_CAPTURE = Set.of(
            "commands", "statements", "uses", "without", "lines", "answer", "mimic", "catch", "no-bumps", "avoid");

    Cause of(Run run, String code, Trace trace) {
        Verdict verdict = Objects.requireNonNull(run.result().verdict());
        if (verdict.passed()) {
            return Cause.of(Kind.PASSED, "passed");
        }
        Problem failure = run.result().failure();
        Cause cause = failure == null
                ? shortfall(run, verdict.checklist(), trace)
                : Cause.of(Kind.ERROR, error(failure, code));
        boolean isVague = cause.kind() == Kind.MISSED && cause.place() == null;
        return cause.inHiddenWorld(isInHiddenWorld(run)).advised(isVague ? advice(verdict.feedback()) : null);
    }

    /** Tells apart the ways of missing one goal. The feedback itself may quote the learner, so the lesson's words stand in. */
    private @Nullable String advice(@Nullable String feedback) {
        if (feedback == null || lesson == null) {
            return null;
        }
        return lesson.mistakes().stream()
                .map(Mistake::say)
                .filter(wording -> wording.couldSay(feedback))
                .map(Wording::withGaps)
                .max(Comparator.comparingInt(String::length))
                .orElse(null);
    }

    /** A run is stored in the first world that it fails. */
    static boolean isInHiddenWorld(Run run) {
        Verdict verdict = Objects.requireNonNull(run.result().verdict());
        return !verdict.passed()
                && !verdict.worlds().isEmpty()
                && verdict.worlds().get(0).passed();
    }

    private Cause shortfall(Run run, List<Verdict.Item> checklist, Trace trace) {
        int missed = IntStream.range(0, checklist.size())
                .filter(index -> !checklist.get(index).met())
                .findFirst()
                .orElseThrow();
        String played = checklist.get(missed).text();
        if (lesson != null && lesson.kind() == TaskKind.PREDICT) {
            return Cause.of(Kind.MISSED, "got question %d wrong: “%s”".formatted(missed + 1, played));
        }
        Optional<Objective> goal = goal(missed, played);
        String key = goal.map(Objective::key).orElse("");
        boolean steersGhosts = !run.replay().recording().steeredGhosts().isEmpty()
                || (lesson != null && lesson.kind() == TaskKind.GHOST);
        GhostName catcher = trace.catcher();
        if (catcher != null && !steersGhosts && !NOT_ABOUT_CAPTURE.contains(key)) {
            return new Cause(Kind.CAUGHT, "caught by " + catcher.title(), catcher, trace.end(), false, null);
        }
        if (ABOUT_A_PLACE.contains(key) && !steersGhosts) {
            String what = trace.bumped() ? "ran into a wall" : trace.hops().isEmpty() ? "did not move" : "stopped";
            return Cause.of(Kind.MISSED, what).at(trace.hops().isEmpty() && !trace.bumped() ? null : trace.end());
        }
        return Cause.of(
                Kind.MISSED,
                switch (key) {
                    case "answer" -> "gave a wrong answer, or none";
                    case "clear" -> "left dots uneaten";
                    case "no-bumps" -> "bumped into a wall";
                    default ->
                        "missed the goal “%s”"
                                .formatted(goal.map(Objective::text).orElse(played));
                });
    }

    /** The lesson's own goal, whose words differ from a variant's only in their numbers. */
    private Optional<Objective> goal(int index, String played) {
        List<Objective> goals = lesson == null ? List.of() : lesson.checklist().goals();
        return goals.stream().skip(index).findFirst().filter(goal -> goal.text()
                .replaceAll("\\d", "")
                .equals(played.replaceAll("\\d", "")));
    }

    private static String error(Problem failure, String code) {
        return switch (failure.kind()) {
            case BLANK -> "left a blank unfilled";
            case SYNTAX -> "made a syntax error";
            case NAME -> {
                if (!isAtACall(failure, code)) {
                    yield "used a name that is not known";
                }
                yield failure.fix() == null ? "used a command that this lesson does not have" : "misspelt a command";
            }
            case ARGUMENT -> "gave a command a value that it cannot use";
            case RUNTIME, WARNING -> "hit an error while the code ran";
            case STATEMENTS, TIME -> "wrote code that ran for too long";
            case TICKS -> "kept moving past the limit on ticks";
            case DEPTH -> "wrote a function that calls itself without end";
            case MEMORY -> "wrote code that ran out of memory";
        };
    }

    private static boolean isAtACall(Problem failure, String code) {
        Integer line = failure.line();
        Integer column = failure.column();
        return line != null
                && column != null
                && code.lines()
                        .skip(line - 1L)
                        .findFirst()
                        .filter(text -> column <= text.length()
                                && CALL.matcher(text.substring(column - 1)).lookingAt())
                        .isPresent();
    }
}
