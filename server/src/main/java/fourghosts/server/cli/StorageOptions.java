package fourghosts.server.cli;

import fourghosts.server.storage.Database;
import fourghosts.server.storage.Location;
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

    Location location() {
        return jdbcUrl == null || jdbcUrl.isBlank() ? Location.inFolder(folder) : new Location(jdbcUrl);
    }

    Database open() {
        return Database.open(location());
    }
}
