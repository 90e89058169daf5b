package fourghosts.lessons.goal;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.GhostName;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.Lessons;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.source.Code;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectiveTest {
    private static final String WORLD = """
      world:
        maze: |
          #########
          # ...   #
          #########
        pac: {x: 1, y: 1}
      """;
    private static final String HAUNTED = WORLD + "  ghosts: [{name: blinky, x: 7, y: 1}]\n";

    private static final Reference NO_SCRIPTS = new Reference() {
        @Override
        public Run answerKey(Code key, Run learners) {
            throw new AssertionError("No goal here has a key");
        }

        @Override
        public Run underRule(GhostName ghost, @Nullable Code rule, Run learners) {
            return learners.withoutBrain(ghost);
        }
    };

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          reach: [3, 1]           | RRL    | Reach (3, 1)            | R      | Pac-Man did not reach (3, 1). He stopped on (2, 1).
          end: [3, 1]             | RR     | Stop on (3, 1)          | RRL    | Pac-Man needs to stop on (3, 1). He stopped on (2, 1).
          visit: [[2, 1], [3, 1]] | RR     | Visit (2, 1) and (3, 1) | R      | Pac-Man visited 1 of the 2 tiles.
          avoid: [[3, 1]]         | R      | Keep off (3, 1)         | RRL    | Pac-Man stepped on (3, 1), which he must keep off.
          dots: 2                 | RR     | Eat 2 dots              | R      | Pac-Man ate 1 dot and needs 2.
          clear                   | RRR    | Eat all the dots        | R      | Pac-Man has 2 dots left to eat. He stopped on (2, 1).
          score: 20               | RR     | Score 20 points         | R      | You scored 10 points and need 20 points.
          no-bumps                | R      | Never bump into a wall  | RU     | Pac-Man bumped into a wall on (2, 1).
          survive: 0.5            | SS     | Still be free at 0.5 s  | S      | Pac-Man must still be free at 0.5 s. The run ended at 0.25 s.
          free                    | S      | Never get caught        | SSSSSS | Pac-Man must stay free. He was caught at 1.5 s.
          catch: 1.5              | SSSSSS | Catch Pac-Man within 1.5 s | S   | Pac-Man got away. Watch where he goes, and where your ghost aims.
          {when: {pac.facing: up}, text: Look up} | U | Look up      | R      | Still to do: Look up.
          {dots: 2, text: Snack, missing: "Only {{eaten.dots}}."} | RR | Snack | R | Only 1.
          """)
    void aGoalIsMetOrSaysWhatIsMissing(String goal, String good, String text, String bad, String missing) {
        Lesson lesson = Lessons.with(HAUNTED + "goal:\n  - " + goal);
        assertThat(lesson.checklist().goals().get(0).text()).isEqualTo(text);
        assertThat(examine(lesson, Lessons.run(lesson.world(), good)).missing()).isNull();
        assertThat(examine(lesson, Lessons.run(lesson.world(), bad)).missing()).isEqualTo(missing);
    }

    @Test
    void aStarForSpeedIsAboutTheGoalAndNotAboutStandingAroundAfterwards() {
        Lesson lesson = Lessons.with(WORLD + "goal: {reach: [3, 1]}\nstars: {ticks: 2}");
        Objective star = lesson.checklist().stars().get(0);
        assertThat(star.examine(trial(lesson, Lessons.run(lesson.world(), "RRSSSS")))
                        .met())
                .isTrue();
        assertThat(star.examine(trial(lesson, Lessons.run(lesson.world(), "SRR")))
                        .met())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          commands: 3      |
          commands: 2      | Your code has 3 commands. Can you do it with 2?
          statements: 3    | Your code has 4 statements. Can you do it with 3?
          uses: loop       |
          uses: parameter  | Your code does not use a function with a parameter yet.
          without: towards | This time, do it without towards.
          """)
    void codeGoalsReadTheCodesShape(String goal, @Nullable String missing) {
        Lesson lesson = Lessons.with("goal:\n  - " + goal);
        CodeShape shape = new CodeShape(3, 4, Set.of("towards"), Set.of(CodeShape.Feature.LOOP));
        Run run = new Run(new Replay(lesson.world(), Recording.builder().build()), null, "", shape);
        assertThat(examine(lesson, run).missing()).isEqualTo(missing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          answer: 0.3          | 0.30000000000000004 |
          answer: [3, 4]       | {"x": 3, "y": 4}    |
          answer: up           | " UP"               |
          {answer: 2, part: b} | {"a": 1, "b": 2}    |
          answer: 3333360      | 3333361             | 3333361 is not the right answer.
          {answer: 2, part: b} | {"a": 1}            | Your answer has nothing for b.
          """)
    void answersAreComparedByMeaning(String goal, String json, @Nullable String missing) {
        Lesson lesson = Lessons.with("goal:\n  - " + goal);
        assertThat(examine(lesson, run(lesson, Recording.builder().answer(json)))
                        .missing())
                .isEqualTo(missing);
    }

    @Test
    void aGhostLeftToItsOwnRuleIsNotTheLearners() {
        Lesson lesson = Lessons.with(HAUNTED + "steer: blinky\ngoal: {mimic: blinky}");
        assertThat(examine(lesson, Lessons.run(lesson.world(), "R")).missing()).contains("does not have your brain");
        assertThat(examine(lesson, run(lesson, Recording.builder().aim(GhostName.BLINKY, 1, 1)))
                        .met())
                .isTrue();
        assertThat(examine(lesson, run(lesson, Recording.builder().aim(GhostName.BLINKY, 5, 1)))
                        .missing())
                .endsWith("Your Blinky aims at (5, 1), but should aim at (1, 1).");
    }

    private static Run run(Lesson lesson, Recording.Builder recording) {
        return new Run(new Replay(lesson.world(), recording.build()), null, "", CodeShape.EMPTY);
    }

    private static Finding examine(Lesson lesson, Run run) {
        return lesson.checklist().goals().get(0).examine(trial(lesson, run));
    }

    private static Trial trial(Lesson lesson, Run run) {
        return new Trial(run, lesson.checklist(), NO_SCRIPTS);
    }
}
