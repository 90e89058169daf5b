package fourghosts.lessons.judge;

import fourghosts.lessons.Lesson;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.fact.Values;
import fourghosts.lessons.predict.Question;
import fourghosts.lessons.predict.Round;
import fourghosts.lessons.script.Problem;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Marks the answers given so far to a round of questions, and shows the one that matters. */
final class RoundJudge {
    private static final String NO_ANSWERS = "Give your answers in a list, as in answer([\"up\"]).";

    private final Lesson lesson;
    private final Stage stage;
    private final Round round;

    RoundJudge(Lesson lesson, Stage stage, Round round) {
        this.lesson = lesson;
        this.stage = stage;
        this.round = round;
    }

    Judgement judge(String code) {
        Stage.Performance performance = stage.learners(code, List.of(lesson.world()));
        Run run = performance.first();
        Problem failure = run.failure();
        if (failure == null && run.answer() instanceof List<?> answers && !answers.isEmpty()) {
            return mark(answers.stream()
                    .limit(round.questions().size())
                    .map(Values::of)
                    .toList());
        }
        String summary = failure == null ? NO_ANSWERS : failure.message();
        Verdict verdict =
                new Verdict(false, 0, summary, null, checklist(0, null), List.of(), List.of(), List.of(), false, null);
        return new Judgement(run.replay(), failure, performance.warnings(), List.of(), verdict);
    }

    private Judgement mark(List<Object> answers) {
        List<Question> questions = round.questions();
        int right = 0;
        while (right < answers.size() && questions.get(right).accepts(answers.get(right))) {
            right++;
        }
        boolean wrong = right < answers.size();
        boolean passed = right == questions.size();
        int last = wrong ? right : right - 1;
        Question shown = questions.get(last);
        String said = "You said " + Values.describe(answers.get(last)) + ".";
        Verdict verdict = new Verdict(
                passed,
                passed ? Verdict.MAX_STARS : 0,
                wrong ? said + " " + shown.explanation() : shown.explanation(),
                wrong ? lesson.feedback(shown.factsOf(answers.get(last))).orElse(null) : null,
                checklist(right, wrong ? said : null),
                List.of(),
                List.of(),
                List.of(),
                !passed && !wrong,
                passed ? round.solution() : null);
        return new Judgement(shown.run().replay(), null, List.of(), shown.goal(), verdict);
    }

    private List<Verdict.Item> checklist(int right, @Nullable String miss) {
        List<String> texts = round.goalTexts();
        return IntStream.range(0, texts.size())
                .mapToObj(i -> new Verdict.Item(texts.get(i), i < right, null, i == right ? miss : null))
                .toList();
    }
}
