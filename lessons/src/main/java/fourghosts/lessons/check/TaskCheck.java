package fourghosts.lessons.check;

import static fourghosts.lessons.fact.Counts.count;

import fourghosts.lessons.Demo;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.Mistake;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.goal.Objective;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Judgement;
import fourghosts.lessons.judge.Stage;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.lessons.source.Code;
import fourghosts.lessons.source.Fault;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Checks that a coding task can be done, cannot be skipped, and answers its typical mistakes. */
record TaskCheck(Lesson lesson, ScriptRunner runner, Consumer<Fault> faults) {
    /** Returns the solution's figures. */
    String run() {
        checkSolution();
        if (passes(lesson, "", runner)) {
            Objective first = lesson.checklist().goals().get(0);
            faults.accept(first.place().fault("The empty program passes, so there is nothing to do."));
        } else if (passes(lesson, lesson.starter().text(), runner)) {
            faults.accept(lesson.starter().place().fault("The starter already passes."));
        }
        lesson.mistakes().forEach(this::checkMistake);
        Run run = new Stage(lesson, runner)
                .demo(new Demo(lesson.solution(), lesson.world()))
                .first();
        return String.join(
                ", ",
                count(run.lastTick(), "tick"),
                count(run.shape().commands(), "command"),
                count(run.shape().statements(), "statement"));
    }

    static boolean passes(Lesson lesson, String code, ScriptRunner runner) {
        return verdict(Judge.judge(lesson, Submission.of(code), runner)).passed();
    }

    static Verdict verdict(Judgement judgement) {
        return Objects.requireNonNull(judgement.verdict());
    }

    /** A script's problem, at the line of the file that holds the script. */
    static Fault faultAt(Code code, Problem problem, String what) {
        return code.placeOf(problem.line() == null ? 1 : problem.line()).fault(what + problem.message());
    }

    private void checkSolution() {
        Code solution = lesson.solution();
        Judgement judgement = Judge.judge(lesson, Submission.of(solution.text()), runner);
        Verdict verdict = verdict(judgement);
        String fails = "The solution does not pass" + where(verdict.worlds()) + ": ";
        if (judgement.failure() != null) {
            faults.accept(faultAt(solution, judgement.failure(), fails));
        } else if (!verdict.passed()) {
            faults.accept(solution.place().fault(fails + verdict.summary()));
        }
        judgement.warnings().forEach(each -> faults.accept(faultAt(solution, each, "The solution gets a warning: ")));
        for (int i = 0; i < verdict.starChecklist().size(); i++) {
            Verdict.Item star = verdict.starChecklist().get(i);
            if (!star.met()) {
                Objective objective = lesson.checklist().stars().get(i);
                faults.accept(objective.place().fault("The solution misses this star: " + star.detail()));
            }
        }
    }

    private static String where(List<Verdict.WorldVerdict> worlds) {
        List<Integer> failed = IntStream.range(1, worlds.size())
                .filter(i -> !worlds.get(i).passed())
                .boxed()
                .toList();
        return failed.isEmpty() || !worlds.get(0).passed() ? "" : " in hidden worlds " + failed;
    }

    private void checkMistake(Mistake mistake) {
        Code code = Objects.requireNonNull(mistake.code());
        Facts facts = Judge.factsOfFailure(lesson, code.text(), runner).orElse(null);
        if (facts == null) {
            faults.accept(code.place().fault("This wrong program passes."));
            return;
        }
        Problem failure = facts.run().failure();
        if (failure != null && !mistake.when().mentions("error")) {
            String what = "This wrong program ends in an error, which \"when\" does not name: ";
            faults.accept(faultAt(code, failure, what));
            return;
        }
        String objection = mistake.when().objection(facts).orElseGet(() -> earlierMistake(mistake, facts));
        if (!objection.isEmpty()) {
            String message = "The wrong program does not get this feedback: " + objection + ".";
            faults.accept(mistake.when().place().fault(message));
        }
    }

    private String earlierMistake(Mistake mistake, Facts facts) {
        return lesson.mistakes().stream()
                .takeWhile(other -> !other.equals(mistake))
                .filter(other -> other.isMadeIn(facts))
                .findFirst()
                .map(other -> "the mistake on line " + other.when().place().line() + " fits it first")
                .orElse("");
    }
}
