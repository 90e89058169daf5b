package fourghosts.server.reference;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.world.World;
import fourghosts.lessons.script.ScriptResult;
import fourghosts.server.sandbox.Sandboxes;
import fourghosts.server.sandbox.commands.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceTest {
    private static final Reference REFERENCE = Reference.load();

    static List<CommandDescription> commands() {
        return REFERENCE.commands();
    }

    @Test
    void describesEveryCommandAndNoOther() {
        assertThat(commands())
                .extracting(CommandDescription::name)
                .containsExactlyInAnyOrderElementsOf(Commands.names());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void anExampleUsesItsCommandAndPrintsWhatItSays(CommandDescription command) {
        ScriptResult result = run(command.example());
        ScriptResult.Played played = result.played().get(0);
        assertThat(command.signature()).startsWith(command.name() + "(");
        assertThat(played.failure()).as(command.name()).isNull();
        assertThat(result.warnings()).isEmpty();
        assertThat(result.shape().names()).contains(command.name());
        assertThat(Sandboxes.replay(played).output()).as(command.name()).isEqualTo(command.prints());
    }

    @Test
    void theBotClearsTheClassicBoardInThirtyLines() {
        assertThat(REFERENCE.bot().lines()).hasSizeLessThanOrEqualTo(30);
        assertThat(Sandboxes.outcome(run(REFERENCE.bot()).played().get(0))).isEqualTo("cleared");
    }

    @Test
    void theDocsAreInStep(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws IOException {
        Path docs = Path.of("../docs/commands.md");
        Path fresh = Files.writeString(folder.resolve("commands.md"), CommandsDoc.of(REFERENCE));
        assertThat(docs)
                .as("To update the docs: cp %s %s", fresh, docs.toAbsolutePath())
                .hasSameTextualContentAs(fresh);
    }

    private static ScriptResult run(String code) {
        return Sandboxes.usual().runner().run(Sandboxes.job(code, World.classic()));
    }
}
