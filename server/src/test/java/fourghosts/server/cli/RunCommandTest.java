package fourghosts.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.http.Json;
import fourghosts.server.testing.Terminal;
import fourghosts.server.testing.TestPostgres;
import fourghosts.server.testing.TestServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    @Test
    void eachScriptGetsAnEndMessageAndOneFailureFailsTheCommand() throws IOException {
        Terminal.Result result = Terminal.run(
                "run",
                "--json",
                "--lesson",
                "ghost-vectors",
                file("good.js", "left(5) up(6) right(10)"),
                file("blank.js", "right(????)"));

        assertThat(result.out().lines().map(line -> Json.read(line, JsonNode.class)
                        .get("passed")
                        .asBoolean()))
                .containsExactly(true, false);
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aWorldFileAndARaisedTickLimitApply() throws IOException {
        Path script =
                Files.writeString(folder.resolve("long.js"), "stay(25000)\r\nprint('é')", StandardCharsets.UTF_16);

        Terminal.Result result =
                Terminal.run("run", script, "--world", file("world.yaml", "ghosts: []"), "--max-ticks", 30_000);

        assertThat(result.out().lines()).containsExactly("é", script + ": finished after 25000 ticks, score 0");
        assertThat(result.status()).isZero();
    }

    @Test
    void aBerkeleyLayoutIsAMaze() throws IOException {
        Path maze = file("ragged.lay", "%%%%%%%\n%o...G%  \n%.%%%.%\n%P....%\n%%%%%%%%\n");

        assertThat(Terminal.run("run", file("a.js", "right(4)"), "--maze", maze).out())
                .contains("score 40");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run                                   | SCRIPT
            run @missing.js                       | no file
            run @latin.js                         | UTF-8
            run @huge.js                          | 100 kB
            run @a.js --lesson nope               | no lesson called nope
            run @a.js --world @broken.json        | broken.json:2
            run @a.js --world @walled.json        | wall
            run @a.js --lesson a --maze @a.js     | only one
            run @a.js --max-ticks 0               | --max-ticks
            serve --port 99999                    | --port
            serve --base-url example.org          | --base-url
            serve --data @a.js/data               | Cannot write to the data folder
            serve --database mysql://x            | jdbc:postgresql
            dance                                 | dance
            """)
    void badUsageGetsOneLineThatNamesTheCause(String command, String cause) throws IOException {
        file("a.js", "left()");
        file("huge.js", " ".repeat(100_001));
        file("broken.json", "{\n\t\"seed\" 1}");
        file("walled.json", "{\n\t\"pac\": {\"x\": 0, \"y\": 0}}");
        Files.writeString(folder.resolve("latin.js"), "print('é')", StandardCharsets.ISO_8859_1);

        Terminal.Result result = Terminal.run(Stream.of(command.split(" "))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());

        assertThat(result.err()).hasLineCount(1).contains(cause);
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void aTakenPortOrAnAbsentDatabaseGetsOneLineWithNoPassword() {
        Terminal.Result taken =
                Terminal.run("serve", "--port", TestServer.shared().port(), "--data", folder);
        Terminal.Result absent = Terminal.run(
                "serve",
                "--database",
                "jdbc:postgresql://127.0.0.1:" + TestPostgres.freePort() + "/school?user=a&password=hunter2");

        assertThat(taken.err())
                .hasLineCount(1)
                .contains("port " + TestServer.shared().port(), "in use");
        assertThat(absent.err()).hasLineCount(1).contains("/school", "refused").doesNotContain("hunter2");
        assertThat(List.of(taken.status(), absent.status())).containsOnly(2);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
