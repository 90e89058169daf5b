package fourghosts.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.FileUtils;

/** Runs another program to its end, and fails the test if it fails. */
public final class Programs {
    private Programs() {}

    public static String run(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .directory(FileUtils.getTempDirectory())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor())
                    .as("%s: %s", String.join(" ", command), output)
                    .isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
