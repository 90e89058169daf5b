package fourghosts.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.source.LessonException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
          goal: clear~hint: x                              | 3 | Unknown key "hint"
          goal:~  - clear~  - raech: [1, 1]                | 4 | Unknown key "raech"
          goal:~  - reach: 3                               | 3 | "reach" must be a tile
          goal: {reach: [1, 1], survive: 3}                | 2 | a line of its own
          task: Go                                         | 1 | "goal" is missing
          goal: clear~goal: free                           | 3 | given twice
          goal: clear~task: "never closed~hints: []        | 3 | cannot be read
          goal: clear~task: Think: then act                | 3 | put quotes round text
          goal: clear~hints:~  - Think: then act           | 4 | Put quotes round text
          goal: clear~world:~  maze: classic~  speed: 2    | 5 | Unknown key "speed"
          goal: clear~world: {pac: {x: 0, y: 0}}           | 3 | cannot be played
          goal: clear~claims:~  - {pinky.aym: [1, 1]}      | 4 | no fact called "pinky.aym"
          goal: clear~claims:~  - {tick: soon}             | 4 | "tick" must be a number
          goal: clear~pilot: drive.js                      | 3 | no file called drive.js
          goal: {mimic: pinky}                             | 2 | steer: pinky
          goal: clear~stars: [free, no-bumps, clear]       | 3 | at most two
          goal: clear~hidden: [{count: 20}, {count: 20}]   | 3 | at most 24 hidden
          goal: clear~questions: {ask: tile}               | 2 | has questions and no "goal"
          goal: clear~task: &a [x, x]~hints: [*a, *a]      | 3 | anchors
          goal: clear~task: &a x~hints: [*a, *a]           | 3 | anchors
          """)
    void aFaultNamesItsFileLineAndCause(String yaml, int line, String cause) {
        assertThatThrownBy(() -> Lessons.with(yaml.replace('~', '\n')))
                .isInstanceOf(LessonException.class)
                .hasMessageStartingWith("lesson.yaml:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          goal: clear                                     | true
          goal: clear~routeHints: false                   | false
          goal: clear~hidden: {seed: 1}                   | false
          goal: clear~hidden: {seed: 1}~routeHints: true  | true
          goal: {answer: 3}~routeHints: true              | false
          """)
    void routeHintsAreOfferedWhereOneRouteIsTheAnswer(String yaml, boolean offered) {
        assertThat(Lessons.with(yaml.replace('~', '\n')).offersRouteHints()).isEqualTo(offered);
    }

    @Test
    void deepNestingAndHugeFilesAreRefused() {
        assertThatThrownBy(() -> Lessons.with("task: " + "[".repeat(40_000))).isInstanceOf(LessonException.class);
        assertThatThrownBy(() -> Lessons.with("task: " + "x".repeat(100_001))).hasMessageContaining("at most 100 kB");
    }

    @Test
    void filesSavedOnWindowsReadTheSame() {
        Map<String, String> files =
                Map.of("lesson.yaml", "\uFEFFtitle: Test\r\ngoal: clear\r\n", "solution.js", "\uFEFFup()\r\n");
        Lesson lesson = Lesson.read("test", Chapter.EXTRA, files);
        assertThat(lesson.title()).isEqualTo("Test");
        assertThat(lesson.solution().text()).isEqualTo("up()\n");
    }

    @Test
    void onlyMovesAreAllowedUnlessMoreIsNamed() {
        Permissions plain = Lessons.with("goal: clear").permissions();
        assertThat(List.of("left", "wait", "print")).allMatch(plain::allows);
        assertThat(List.of("towards", "look_ahead", "ghost", "answer", "ghost_brain"))
                .noneMatch(plain::allows);
        assertThat(Lessons.with("goal: {answer: 3}").permissions().allows("answer"))
                .isTrue();
        assertThat(Lessons.with("goal: clear\ncommands: all").permissions().allows("towards"))
                .isTrue();
    }

    @Test
    void aGhostLessonHidesTheAimsAndLeavesPacManToItsPilot() {
        Lesson lesson = Lessons.with("goal: {mimic: pinky}\nsteer: pinky\npilot: left(3)");
        assertThat(lesson.kind()).isEqualTo(TaskKind.GHOST);
        assertThat(lesson.permissions().steerable()).containsExactly(GhostName.PINKY);
        assertThat(lesson.permissions().hiddenFields()).containsExactlyInAnyOrder("aim", "target", "next");
        assertThat(lesson.permissions().allows("left")).isFalse();
    }

    @Test
    void aLessonInAnotherWorldKeepsTheRestAndReadsBackFromItsFiles() {
        Lesson lesson = Course.builtIn().find("ghost-vectors").orElseThrow();
        World other = lesson.world().with("pac", Map.of("x", 1, "y", 1));
        Lesson variant = lesson.withWorld(other);
        assertThat(variant.world()).isEqualTo(other);
        assertThat(variant.guide().hints()).isEqualTo(lesson.guide().hints());
        assertThat(variant.gameGoal()).isEqualTo(lesson.gameGoal());
        assertThat(Lesson.read("copy", Chapter.EXTRA, variant.files().texts())
                        .world()
                        .pac()
                        .tile())
                .isEqualTo(new Tile(1, 1));
    }

    @Test
    void aMomentOfTheSolutionIsNoDemo() {
        Lesson lesson = Lessons.with("""
            goal: clear
            moments:
              - {text: Open, tick: 1, code: up()}
              - {text: Shut, tick: 1, code: solution.js}
            """);
        assertThat(lesson.demo("moment-1").orElseThrow().code().text()).isEqualTo("up()");
        assertThat(lesson.demo("moment-2")).isEmpty();
    }
}
