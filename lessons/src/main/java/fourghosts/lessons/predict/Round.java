package fourghosts.lessons.predict;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Questions that must all be answered rightly, each with its line in the checklist. */
public record Round(List<Question> questions, List<String> goalTexts) {
    /** The script that passes this round. */
    public String solution() {
        return questions.stream().map(Question::answerInCode).collect(joining(", ", "answer([", "])"));
    }
}
