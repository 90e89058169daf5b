package fourghosts.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.Terminal;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchoolCommandsTest {
    @Test
    void rosterPrintsOneNameALine() {
        var result = Terminal.run("roster", "src/test/resources/rosters/excel-french.csv");
        assertThat(result.status()).isZero();
        assertThat(result.out().lines()).containsExactly("Élodie Exemple", "François Modèle");
    }

    @Test
    void rosterNamesTheCauseOnOneLine() {
        var result = Terminal.run("roster", "src/test/resources/rosters/expected.json");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err().lines()).singleElement().asString().contains("kind of file");
    }

    @Test
    void resetAdminPrintsAPasswordThatWorksOnTheRunningServer(@TempDir Path data) {
        try (TestServer server = TestServer.start(data)) {
            assertThat(Terminal.run("reset-admin", "--data", data).status()).isEqualTo(2);
            var browser = new Person(server.url(""));
            browser.post(
                    server.accounts().setupPath().orElseThrow(),
                    "name",
                    "Tam",
                    "username",
                    "tam",
                    "password",
                    "soon forgotten");

            String printed = Terminal.run("reset-admin", "--data", data).out();

            assertThat(browser.isSignedIn()).isFalse();
            browser.signIn("tam", printed.replaceFirst("(?s).*Password: (\\S+).*", "$1"));
            assertThat(browser.get("/admin").statusCode()).isEqualTo(200);
        }
    }
}
