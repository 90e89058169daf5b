package fourghosts.server.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.FileUtils;
import org.flywaydb.core.api.MigrationVersion;

/** A backup is a SQLite database, whichever kind it was made from, so an old one opens through the usual migrations. */
public final class Backups {
    /** A server that was only started, and never used, has rows here. */
    private static final Set<String> PASSING_TABLES = Set.of("invitations", "wrong_guesses");

    private Backups() {}

    /** Copies one moment's data, while servers go on writing. The file appears whole or not at all. */
    public static void save(Location source, Path file, boolean replace) {
        if (Files.isDirectory(file)) {
            throw new StorageException(file + " is a folder. Name a file for the backup.");
        }
        if (!replace && file.toFile().length() > 0) {
            throw new StorageException(file + " already exists. Choose another name, or add --replace.");
        }
        MigrationVersion version = versionOf(source)
                .orElseThrow(() -> new StorageException("There is no Four Ghosts data at " + source + "."));
        try (var scratch =
                new Scratch(Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
            Location copy = Location.ofFile(scratch.file);
            Database.open(copy, schema -> schema.migrateTo(version)).close();
            copy(source, copy, true);
            Files.move(scratch.file, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new StorageException("Cannot write " + file + ". Check that its folder exists and is writable.");
        }
    }

    /** All or nothing, in one transaction. The backup itself is never changed. */
    public static void restore(Path file, Location target, boolean replace) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new StorageException("There is no readable file " + file + ".");
        }
        try (var scratch = new Scratch(FileUtils.getTempDirectory().toPath())) {
            Files.copy(file, scratch.file, StandardCopyOption.REPLACE_EXISTING);
            Location backup = Location.ofFile(scratch.file);
            if (!isIntact(backup) || versionOf(backup).isEmpty()) {
                throw new StorageException(file + " is not a Four Ghosts backup, or is damaged.");
            }
            Database.open(backup).close();
            Database.open(target).close();
            copy(backup, target, replace);
        } catch (IOException e) {
            throw new StorageException("Cannot copy " + file + " to the temporary folder, which may be full.");
        }
    }

    private static Optional<MigrationVersion> versionOf(Location location) {
        var version = new AtomicReference<MigrationVersion>();
        if (location.file().map(Files::exists).orElse(true)) {
            Database.open(location, schema -> schema.version().ifPresent(version::set))
                    .close();
        }
        return Optional.ofNullable(version.get());
    }

    private static boolean isIntact(Location backup) {
        try (Connection connection = backup.connect();
                Statement check = connection.createStatement();
                ResultSet verdict = check.executeQuery("PRAGMA integrity_check")) {
            return verdict.next() && verdict.getString(1).equals("ok");
        } catch (SQLException e) {
            return false;
        }
    }

    private static void copy(Location source, Location target, boolean replace) {
        try (Connection from = source.connect();
                Connection to = target.connect()) {
            source.dialect().beginSnapshot(from);
            to.setAutoCommit(false);
            var tables = new Tables(to);
            if (!replace && tables.haveRowsOutside(PASSING_TABLES)) {
                throw new StorageException("The database at " + target
                        + " already holds data. Back it up, then add --replace to overwrite it.");
            }
            tables.replaceWith(from);
            to.commit();
        } catch (SQLException e) {
            throw new StorageException("Nothing was copied from " + source + ": " + e.getMessage());
        }
    }

    /** A private folder for a database and its journal. */
    private static final class Scratch implements AutoCloseable {
        final Path folder;
        final Path file;

        Scratch(Path parent) throws IOException {
            folder = Files.createTempDirectory(parent, ".fourghosts-");
            file = folder.resolve("backup.db");
            PrivateFiles.prepare(file);
        }

        @Override
        public void close() {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}
