package fourghosts.lessons.check;

import static fourghosts.lessons.fact.Counts.count;

import fourghosts.lessons.Lesson;
import fourghosts.lessons.Mistake;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.judge.Submission;
import fourghosts.lessons.predict.Quiz;
import fourghosts.lessons.predict.Round;
import fourghosts.lessons.script.ScriptRunner;
import fourghosts.lessons.source.Fault;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Checks that a predict lesson's questions can be drawn, vary, and bring out each mistake. */
record QuizCheck(Lesson lesson, Quiz quiz, ScriptRunner runner, Consumer<Fault> faults) {
    private static final int ROUNDS = 12;

    /** Returns the round's figures. */
    String run() {
        List<Round> rounds =
                IntStream.range(0, ROUNDS).mapToObj(quiz::readyRound).toList();
        Place place = lesson.files().yaml(LessonFiles.SETTINGS).get("questions").place();
        Submission right = Submission.of(rounds.get(0).solution());
        if (!TaskCheck.verdict(Judge.judge(lesson, right, runner)).passed()) {
            faults.accept(place.fault("The right answers do not pass."));
        }
        if (rounds.stream().map(Round::solution).distinct().count() == 1) {
            faults.accept(place.fault("Every round has the same answers, so guessing would pay."));
        }
        for (Mistake mistake : lesson.mistakes()) {
            boolean earned = rounds.stream()
                    .flatMap(round -> round.questions().stream())
                    .anyMatch(question ->
                            question.wrongAnswers().map(question::factsOf).anyMatch(facts -> earns(facts, mistake)));
            if (!earned) {
                faults.accept(mistake.when().place().fault("No wrong answer gets this feedback."));
            }
        }
        return count(rounds.get(0).questions().size(), "question");
    }

    private boolean earns(Facts facts, Mistake mistake) {
        return mistake.isMadeIn(facts)
                && lesson.feedback(facts).equals(Optional.of(mistake.say().with(facts)));
    }
}
