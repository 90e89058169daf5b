package fourghosts.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.Terminal;
import fourghosts.server.testing.TestPostgres;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each reason why a server cannot start gets one line. */
class ServeCommandTest {
    @TempDir
    Path folder;

    @Test
    void aTakenPort() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertRefused(
                    "Cannot listen on port " + taken.getLocalPort(), "--port", taken.getLocalPort(), "--data", folder);
        }
    }

    @Test
    void aFolderThatCannotBeWritten() throws IOException {
        assertRefused(
                "Cannot write to the data folder",
                "--data",
                Files.createFile(folder.resolve("file")).resolve("data"));
    }

    @Test
    void aDatabaseThatIsNotThereWithoutItsPassword() {
        String address = "jdbc:postgresql://127.0.0.1:" + TestPostgres.freePort() + "/ghosts";
        assertRefused(
                "The database at " + address + " cannot be used", "--database", address + "?user=me&password=sesame");
    }

    @Test
    void anAddressOfAnotherForm() {
        assertRefused("must look like jdbc:postgresql://", "--database", "postgres://me:sesame@127.0.0.1/ghosts");
    }

    private static void assertRefused(String cause, Object... options) {
        Terminal.Result result = Terminal.run(
                Stream.concat(Stream.of("serve"), Stream.of(options)).toArray());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(cause).doesNotContain("sesame");
    }
}
