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

@Command(name = "roster", description = "Print the learners that importing a class list would create.")
final class RosterCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A list of names, a CSV export or an .xlsx file.")
    private Path path;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        Roster roster = read();
        roster.entries().forEach(entry -> spec.commandLine().getOut().println(entry.name()));
        roster.warnings().forEach(spec.commandLine().getErr()::println);
        return ExitCode.OK;
    }

    private Roster read() {
        try (InputStream source = Files.newInputStream(path)) {
            RosterFile file = RosterFile.read(source);
            return file.roster(file.likelyColumns());
        } catch (NoSuchFileException e) {
            throw new InputException("There is no file " + path + ".");
        } catch (IOException e) {
            throw new InputException(path + " is a folder, or may not be read.");
        } catch (Refusal refusal) {
            throw new InputException(path + ": " + refusal.getMessage());
        }
    }
}
