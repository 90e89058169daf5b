package fourghosts.server.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.Chapter;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.check.LessonChecker;
import fourghosts.lessons.source.Fault;
import fourghosts.server.sandbox.Sandboxes;
import fourghosts.server.sandbox.commands.Commands;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way of spoiling a sound lesson is found, at its file and line. */
class LessonCheckerTest {
    private static final String SOUND = "title: Test\nworld: {ghosts: []}\ngoal: {reach: [11, 23]}\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
          solution.js | left(1)                                          | solution.js:1: The solution does not pass: Pac-Man did not reach
          solution.js | left(2)~lefft(1)                                 | solution.js:2: The solution does not pass
          starter.js  | left(3)                                          | starter.js:1: The starter already passes
          lesson.md   | Look:~~```example~up()~oops()~```                | lesson.md:5: This example fails
          lesson.md   | ```example~left(2)~```                           | lesson.md:2: This example passes the lesson
          lesson.md   | ```example tiny~up()~```                         | lesson.md:1: There is no world called "tiny"
          lesson.yaml | stars: {ticks: 1}                                | lesson.yaml:4: The solution misses this star
          lesson.yaml | commands: [moves, can_og]                        | lesson.yaml:4: There is no command called can_og
          lesson.yaml | teacher: {needs: nowhere}                        | lesson.yaml:4: There is no lesson called nowhere
          lesson.yaml | pilot: lefft()                                   | lesson.yaml:4: This script fails
          lesson.yaml | hidden: {maze: {style: maize, width: 9, height: 9}} | lesson.yaml:4: "style" must be one of
          lesson.yaml | claims:~- {score: 20}~- {ticks: 3}               | lesson.yaml:6: This claim is false: ticks is 2, not 3
          lesson.yaml | moments: {text: See, tick: 1, code: left(2)}     | lesson.yaml:4: This moment shows a solution
          lesson.yaml | moments: {text: See, tick: 5, code: left(1)}     | lesson.yaml:4: This moment does not happen
          lesson.yaml | mistakes: {code: left(2), when: {bumps: 1}, say: Oh} | lesson.yaml:4: This wrong program passes
          lesson.yaml | mistakes: {code: up(2), when: {bumps: 1}, say: Oh}   | lesson.yaml:4: The wrong program does not get this feedback: bumps is 2, not 1
          lesson.yaml | mistakes:~- {code: up(), when: {bumps: 1..}, say: A}~- {code: up(2), when: {bumps: 2}, say: B} | lesson.yaml:6: The wrong program does not get this feedback: the mistake on line 5
          """)
    void findsTheFault(String file, String text, String fault) {
        Map<String, String> files = new HashMap<>(Map.of("lesson.yaml", SOUND, "solution.js", "left(2)"));
        files.put(file, (file.equals("lesson.yaml") ? SOUND : "") + text.replace('~', '\n'));
        assertThat(faults(files)).singleElement().asString().startsWith(fault);
    }

    @Test
    void aGoalThatDoingNothingMeetsIsAFault() {
        assertThat(faults(Map.of("lesson.yaml", "title: Test\ngoal: free", "solution.js", "left(2)")))
                .singleElement()
                .asString()
                .startsWith("lesson.yaml:2: The empty program passes");
    }

    @Test
    void feedbackThatNoWrongAnswerEarnsIsAFault() {
        String yaml = "title: Test\nquestions: {ask: tile}\nmistakes: {when: {picked: back}, say: Oh}";
        assertThat(faults(Map.of("lesson.yaml", yaml)))
                .singleElement()
                .asString()
                .startsWith("lesson.yaml:3: No wrong answer");
    }

    private static List<Fault> faults(Map<String, String> files) {
        LessonChecker checker = new LessonChecker(Sandboxes.usual().runner(), Commands.names(), id -> false);
        return checker.check(Lesson.read("test", Chapter.EXTRA, files)).faults();
    }
}
