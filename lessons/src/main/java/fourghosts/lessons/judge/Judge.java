package fourghosts.lessons.judge;

import fourghosts.lessons.Demo;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.goal.GoalItem;
import fourghosts.lessons.predict.Quiz;
import fourghosts.lessons.script.ScriptRunner;
import java.util.List;
import java.util.Optional;

/** The one way in: plays a submission in a lesson and says how it did. */
public final class Judge {
    private Judge() {}

    /**
     * Blocks while the runner plays. It may give the runner several jobs, one after another.
     *
     * @throws NoSuchDemoException if the submission names a demo that a learner may not watch
     * @throws fourghosts.lessons.source.LessonException if the lesson itself turns out to be faulty
     */
    public static Judgement judge(Lesson lesson, Submission submission, ScriptRunner runner) {
        Stage stage = new Stage(lesson, runner);
        String demoId = submission.demo();
        if (demoId != null) {
            Demo demo = lesson.demo(demoId).orElseThrow(NoSuchDemoException::new);
            boolean ownWorld = demo.world().equals(lesson.world());
            return unjudged(stage.demo(demo), ownWorld ? lesson.checklist().items() : List.of());
        }
        if (submission.preview()) {
            return unjudged(
                    stage.learners(submission.code(), List.of(lesson.world())),
                    lesson.checklist().items());
        }
        Quiz quiz = lesson.quiz();
        return quiz == null
                ? new CodeJudge(lesson, stage).judge(submission.code())
                : new RoundJudge(lesson, stage, quiz.round(submission.question())).judge(submission.code());
    }

    /** The facts in which a coding lesson looks for mistakes; empty if the code passes. */
    public static Optional<Facts> factsOfFailure(Lesson lesson, String code, ScriptRunner runner) {
        return new CodeJudge(lesson, new Stage(lesson, runner)).factsOfFailure(code);
    }

    /** The checklist as it reads before any run. */
    public static List<String> goalTexts(Lesson lesson) {
        Quiz quiz = lesson.quiz();
        return quiz == null ? CodeJudge.goalTexts(lesson) : quiz.goalTexts();
    }

    private static Judgement unjudged(Stage.Performance performance, List<GoalItem> goal) {
        return new Judgement(
                performance.first().replay(), performance.first().failure(), performance.warnings(), goal, null);
    }
}
