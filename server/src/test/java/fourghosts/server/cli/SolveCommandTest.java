package fourghosts.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private static final String STAIRS = """
      title: Stairs
      world:
        maze: ["######", "#  ###", "##  ##", "###  #", "#### #", "######"]
        pac: {x: 1, y: 1}
      """;

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Terminal.Result solveLesson(String settings) throws IOException {
        Files.createDirectory(folder.resolve("mine"));
        file("mine/lesson.yaml", settings);
        file("mine/solution.js", "stay(0)");
        return Terminal.run("solve", "--lessons", folder, "--lesson", "mine", "--work", 100_000);
    }

    @Test
    void theScriptClearsEveryLevelOfTheWorld() throws IOException {
        Path world = file("world.yaml", "{rules: arcade, level: 20, levels: 2}");
        Terminal.Result solved = Terminal.run("solve", "--world", world, "--work", 400_000);
        assertThat(solved.status()).as(solved.err()).isZero();
        assertThat(Terminal.run("run", file("a.js", solved.out()), "--world", world)
                        .out())
                .contains("cleared");
    }

    @Test
    void theScriptPassesTheLesson() throws IOException {
        Terminal.Result solved = Terminal.run("solve", "--lesson", "ghost-vectors", "--work", 100_000);
        assertThat(solved.out()).startsWith("// 11 ticks, the shortest possible.");
        assertThat(Terminal.run("run", file("a.js", solved.out()), "--lesson", "ghost-vectors")
                        .status())
                .isZero();
    }

    @Test
    void theScriptHasTheShapeAndTheCommandsThatTheLessonAsksFor() throws IOException {
        Terminal.Result solved = solveLesson(STAIRS + "commands: [go]\ngoal: [{reach: [4, 4]}, {uses: loop}]");
        assertThat(solved.out()).as(solved.err()).contains("for (let i = 0; i < 3; i++) {", "go(\"down\", 1);");
    }

    @Test
    void aLessonThatMovesCannotPassSaysSoAndPrintsNoScript() throws IOException {
        Terminal.Result solved = solveLesson(STAIRS + "goal: [{answer: 7}]");
        assertThat(solved)
                .extracting(Terminal.Result::status, Terminal.Result::out)
                .containsExactly(1, "");
        assertThat(solved.err()).contains("Moves cannot meet this lesson's goal");
    }

    @Test
    void aRouteThatTheJudgeRefusesIsNotPassedOffAsASolution() throws IOException {
        Terminal.Result solved = solveLesson(STAIRS + "goal: [{reach: [4, 4]}, {uses: condition}]");
        assertThat(solved)
                .extracting(Terminal.Result::status, Terminal.Result::out)
                .containsExactly(1, "");
        assertThat(solved.err()).contains("asks for more than a route", "an if");
    }

    @Test
    void impossibleIsToldFromNoneFound() throws IOException {
        Path killScreen = file("world.yaml", "{rules: arcade, level: 256}");
        Terminal.Result impossible = Terminal.run("solve", "--world", killScreen);
        Terminal.Result noneFound = Terminal.run("solve", "--work", 100);
        assertThat(impossible.err()).startsWith("Proved impossible.");
        assertThat(noneFound.err()).contains("None found.");
        assertThat(List.of(impossible.status(), noneFound.status())).containsOnly(1);
    }

    @Test
    void aTimeThatMakesNoSenseIsBadUsage() {
        assertThat(Terminal.run("solve", "--seconds", "0").status()).isEqualTo(2);
        assertThat(Terminal.run("solve", "--seconds", "NaN").err())
                .hasLineCount(1)
                .contains("--seconds");
    }

    @Test
    void aLongSearchReportsOnceASecondUntilItsTimeIsUp() {
        var lines = new ArrayList<String>();
        var nanos = new ArrayList<>(List.of(0L, 500_000_000L, 1_100_000_000L, 1_200_000_000L, 2_000_000_000L));
        var clock = new SearchClock(2, lines::add, () -> nanos.remove(0));
        assertThat(clock.mayGoOn(10, OptionalInt.empty())).isTrue();
        assertThat(clock.mayGoOn(2_000, OptionalInt.empty())).isTrue();
        assertThat(clock.mayGoOn(3_000, OptionalInt.of(320))).isTrue();
        assertThat(clock.mayGoOn(4_000, OptionalInt.of(320))).isFalse();
        assertThat(lines)
                .containsExactly(
                        "1 s: 2,000 moves tried, no solution yet", "2 s: 4,000 moves tried, best so far 320 ticks");
    }
}
