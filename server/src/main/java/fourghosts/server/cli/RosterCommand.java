package fourghosts.server.cli;

import fourghosts.server.account.Refusal;
import fourghosts.server.roster.file.Roster;
import fourghosts.server.roster.file.RosterFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "roster", description = "Prints the learners that importing a class list would create.")
final class RosterCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A list of names, a CSV export or an .xlsx file.")
    Path path;

    @Override
    public Integer call() {
        try (InputStream source = Files.newInputStream(path)) {
            RosterFile file = RosterFile.read(source);
            Roster roster = file.roster(file.likelyColumns());
            roster.entries().forEach(entry -> spec.commandLine().getOut().println(entry.name()));
            roster.warnings().forEach(this::report);
            return ExitCode.OK;
        } catch (NoSuchFileException e) {
            report("There is no such file.");
        } catch (IOException e) {
            report("It cannot be read: " + e.getMessage());
        } catch (Refusal refusal) {
            report(refusal.getMessage());
        }
        return ExitCode.USAGE;
    }

    private void report(String message) {
        spec.commandLine().getErr().println(path + ": " + message);
    }
}
