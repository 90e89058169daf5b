package fourghosts.lessons.predict;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.lessons.Lessons;
import fourghosts.lessons.fact.Values;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuizTest {
    @Test
    void theRightTurnIsTheOneThatTheGhostThenTakes() {
        for (Question question : questions("{ask: turn, ghost: inky}")) {
            Tile before = question.run().at(0).ghost(GhostName.INKY).tile();
            Tile after = question.run().at(1).ghost(GhostName.INKY).tile();
            assertThat(question.run().world().maze().neighbour(before, (Direction) question.answer()))
                    .isEqualTo(after);
        }
    }

    @Test
    void theRightEndIsWhereTheEngineLeavesPacMan() {
        for (Question question : questions("{ask: end, moves: 4, bumps: true, world: {ghosts: []}}")) {
            assertThat(question.answer()).isEqualTo(question.run().end().pac());
            assertThat(question.code()).hasLineCount(4);
        }
    }

    @Test
    void aQuestionHasTheFactsThatItAsksFor() {
        assertThat(questions("{ask: turn, ghost: blinky, where: {blinky.tie: true}}"))
                .allMatch(question -> question.explanation().contains("ties"));
    }

    @Test
    void aRoundDependsOnlyOnItsNumber() {
        List<String> prompts = questions("{ask: aim, ghost: pinky}").stream()
                .map(Question::prompt)
                .toList();
        assertThat(prompts).doesNotHaveDuplicates();
        assertThat(questions("{ask: aim, ghost: pinky}"))
                .extracting(Question::prompt)
                .isEqualTo(prompts);
    }

    @Test
    void aStillGivesNothingAway() {
        for (Question question : questions("{ask: turn, ghost: clyde}")) {
            assertThat(Still.of(question).frame().ghosts())
                    .allMatch(ghost -> ghost.aim() == null && ghost.target() == null)
                    .allMatch(ghost -> ghost.next()
                            == question.run().at(0).ghost(ghost.name()).heading());
        }
    }

    @Test
    void aWrongTileIsKnownByItsSlip() {
        Question question = questions("{ask: tile}").get(0);
        Tile right = (Tile) question.answer();
        Object picked =
                question.factsOf(Values.of(new Tile(right.y(), right.x()))).get("picked");
        assertThat(picked).isInstanceOfSatisfying(Set.class, slips -> assertThat(slips.contains("swapped"))
                .isTrue());
    }

    @Test
    void anImpossibleQuestionIsAFault() {
        assertThatThrownBy(() -> questions("{ask: gap, ghost: blinky, where: {blinky.gap: 3}}"))
                .hasMessageStartingWith("lesson.yaml:3: Too few situations");
    }

    private static List<Question> questions(String yaml) {
        Quiz quiz = requireNonNull(
                Lessons.with("world: {schedule: [0]}\nquestions: " + yaml).quiz());
        return IntStream.range(0, 20)
                .mapToObj(round -> quiz.readyRound(round).questions().get(0))
                .toList();
    }
}
