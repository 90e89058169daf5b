package fourghosts.server.cli;

import fourghosts.server.storage.Backups;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", description = "Load a backup into an empty database, of either kind.")
final class RestoreCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
    private Path file;

    @Option(names = "--replace", description = "Erase whatever the database holds now.")
    private boolean replace;

    @Mixin
    private StorageOptions storage;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        Backups.restore(file, storage.location(), replace);
        spec.commandLine().getOut().println("Restored " + file + " into " + storage.location());
    }
}
