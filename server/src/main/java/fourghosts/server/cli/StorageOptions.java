package fourghosts.server.cli;

import fourghosts.server.storage.Database;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the data is kept. */
final class StorageOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:FOURGHOSTS_DATA:-data}",
            description = "The folder of the embedded database (default: data).")
    private Path folder;

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            defaultValue = "${env:FOURGHOSTS_DATABASE}",
            description = "Use this PostgreSQL database instead.")
    private @Nullable String jdbcUrl;

    Database open() {
        return jdbcUrl == null ? Database.inFolder(folder) : Database.open(jdbcUrl);
    }
}
