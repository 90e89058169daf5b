package fourghosts.server.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs other programs to their end. */
final class Programs {
    private Programs() {}

    /** Returns the lines that it printed, and throws if it failed. */
    static List<String> run(Path folder, List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = process.inputReader().lines().toList();
        if (process.waitFor() != 0) {
            throw new IOException(command.get(0) + " failed, after printing " + lines);
        }
        return lines;
    }
}
