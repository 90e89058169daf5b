package fourghosts.server.bench;

import fourghosts.server.testing.ServerProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** The {@code run} command, from starting Java to its exit. */
final class CommandLineSection implements Section {
    @Override
    public void measure(Table table) throws Exception {
        Path folder = Files.createTempDirectory("fourghosts-scripts");
        try {
            table.add(Row.within("`run` on one script", time(folder, 1), 1_500));
            table.add(Row.within("`run --lesson` on one script", time(folder, 1, "--lesson", Workloads.LESSON), 1_500));
            table.add(Row.within("`run` on 1,000 scripts", time(folder, 1_000), 5_000));
            table.add(Row.within(
                    "`run --lesson` on 1,000 scripts", time(folder, 1_000, "--lesson", Workloads.LESSON), 5_000));
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static double time(Path folder, int scripts, String... options) throws Exception {
        List<String> command = ServerProcess.command("run", "--json");
        command.addAll(List.of(options));
        for (int i = 0; i < scripts; i++) {
            Files.writeString(folder.resolve(i + ".js"), Workloads.distinct(Workloads.FOUR_CALLS));
            command.add(i + ".js");
        }
        return Timings.of(scripts == 1 ? 5 : 3, () -> Programs.run(folder, command))
                .median();
    }
}
