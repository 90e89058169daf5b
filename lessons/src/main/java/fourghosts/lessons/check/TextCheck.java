package fourghosts.lessons.check;

import fourghosts.engine.world.World;
import fourghosts.lessons.Claim;
import fourghosts.lessons.Demo;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.Moment;
import fourghosts.lessons.fact.Condition;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Stage;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.judge.Verdict;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.lessons.source.Fault;
import fourghosts.lessons.text.Example;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Checks what a lesson says against the engine: its examples, moments and claims. */
final class TextCheck {
    private final Lesson lesson;
    private final ScriptRunner runner;
    private final Consumer<Fault> faults;
    private final Map<Script, Run> runs = new HashMap<>();

    /** Many claims are about one script, which is played once. */
    private record Script(String code, World world) {}

    TextCheck(Lesson lesson, ScriptRunner runner, Consumer<Fault> faults) {
        this.lesson = lesson;
        this.runner = runner;
        this.faults = faults;
    }

    void run() {
        lesson.worlds().readNamed();
        lesson.guide().examples().forEach(this::checkExample);
        lesson.guide().moments().forEach(this::checkMoment);
        lesson.claims().forEach(claim -> checkClaim(claim, "This claim is false: "));
    }

    private void checkExample(Example example) {
        Demo demo = lesson.demo(example);
        Problem failure = play(demo).failure();
        if (failure != null) {
            faults.accept(TaskCheck.faultAt(demo.code(), failure, "This example fails: "));
        } else if (lesson.quiz() == null && TaskCheck.passes(lesson, example.code(), runner)) {
            faults.accept(demo.code().place().fault("This example passes the lesson, so it gives the answer away."));
        }
    }

    private void checkMoment(Moment moment) {
        checkClaim(moment.claim(), "This moment does not happen: ");
        boolean movesAreTheAnswer =
                lesson.isSolvedByMoves() && lesson.worlds().hidden().isEmpty();
        String code = lesson.demo(moment.claim()).code().text();
        if (movesAreTheAnswer && !moment.locked() && TaskCheck.passes(lesson, code, runner)) {
            String advice = "This moment shows a solution. Give it other code, or code: solution.js.";
            faults.accept(moment.claim().facts().place().fault(advice));
        }
    }

    private void checkClaim(Claim claim, String isFalse) {
        Demo demo = lesson.demo(claim);
        Condition facts = claim.facts();
        Run run = play(demo);
        Problem failure = run.failure();
        if (failure != null && !facts.mentions("error")) {
            faults.accept(facts.place().fault(isFalse + "its code fails: " + failure.message()));
            return;
        }
        facts.objection(Facts.of(run, verdictFacts(demo, facts)))
                .ifPresent(objection -> faults.accept(facts.place().fault(isFalse + objection + ".")));
    }

    private Map<String, Object> verdictFacts(Demo demo, Condition facts) {
        if (!facts.mentions("passed") && !facts.mentions("stars")) {
            return Map.of();
        }
        Lesson played = demo.world().equals(lesson.world()) ? lesson : lesson.withWorld(demo.world());
        Verdict verdict =
                TaskCheck.verdict(Judge.judge(played, Submission.of(demo.code().text()), runner));
        return Map.of("passed", verdict.passed(), "stars", verdict.stars());
    }

    private Run play(Demo demo) {
        return runs.computeIfAbsent(
                new Script(demo.code().text(), demo.world()),
                script -> new Stage(lesson, runner).demo(demo).first());
    }
}
