package fourghosts.server.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.engine.pattern.BookScript;
import fourghosts.engine.pattern.PatternBook;
import fourghosts.server.http.Json;
import fourghosts.server.testing.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PerfectGameTest {
    private final String script = ShippedBook.load().script();

    @TempDir
    Path folder;

    @Test
    void theBookScores3333360InTheRealSandbox() throws IOException {
        Path book = Files.writeString(folder.resolve("perfect-game.js"), script);
        Path world = Files.writeString(folder.resolve("world.yaml"), "{rules: arcade, lives: 5}");
        Terminal.Result run = Terminal.run("run", book, "--world", world, "--json", "--max-ticks", 100_000);
        JsonNode end = Json.read(run.out(), JsonNode.class);
        assertThat(end.path("score").asInt()).isEqualTo(3_333_360);
        assertThat(end.path("outcome").asText()).isEqualTo("caught");
    }

    @Test
    void itCallsNothingButMovesAndItsOwnPatterns() {
        assertThat(Pattern.compile("(\\w+)\\(")
                        .matcher(script)
                        .results()
                        .map(call -> call.group(1))
                        .distinct())
                .isNotEmpty()
                .allMatch(name -> name.matches("pac_game|up|left|down|right|stay|pattern\\d+"));
    }

    @Test
    void theSearchResumesWithTheMissingLevelAndWritesTheSameBook() throws IOException {
        var levels = new TreeMap<>(BookScript.read(script).byLevel());
        levels.remove(14);
        Path book = Files.writeString(folder.resolve("book.js"), BookScript.write(new PatternBook(levels)));
        Terminal.Result resumed = Terminal.run("patterns", book);
        assertThat(resumed.status()).isZero();
        assertThat(resumed.err().lines()).isNotEmpty().allMatch(line -> line.startsWith("Level 14: "));
        assertThat(Files.readString(book)).isEqualToNormalizingNewlines(script);
    }

    @Test
    void anotherFileIsNeverOverwritten() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.js"), "left(3)");
        assertThat(Terminal.run("patterns", mine, "--restart").status()).isEqualTo(2);
        assertThat(mine).hasContent("left(3)");
    }
}
