package fourghosts.server.cli;

import fourghosts.server.storage.Backups;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Save all the data in one file. The server can keep running.")
final class BackupCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The file to write.")
    private Path file;

    @Option(names = "--replace", description = "Overwrite the file if it exists.")
    private boolean replace;

    @Mixin
    private StorageOptions storage;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        Backups.save(storage.location(), file, replace);
        spec.commandLine().getOut().println("Saved " + storage.location() + " in " + file);
    }
}
