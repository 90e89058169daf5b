package fourghosts.server.storage;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Where a database is. As text it leaves out the user and password. */
public record Location(String jdbcUrl) {
    private static final String SQLITE = "jdbc:sqlite:";

    /** The embedded database in a data folder. */
    public static Location inFolder(Path folder) {
        return ofFile(folder.resolve("fourghosts.db"));
    }

    static Location ofFile(Path file) {
        // As a URI, so that a question mark in a folder's name is not taken for the start of options.
        return new Location(SQLITE + file.toUri());
    }

    Dialect dialect() {
        return Dialect.of(jdbcUrl);
    }

    Optional<Path> file() {
        return jdbcUrl.startsWith(SQLITE + "file:/")
                ? Optional.of(Path.of(URI.create(withoutOptions().substring(SQLITE.length()))))
                : Optional.empty();
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(jdbcUrl, dialect().connectionProperties());
    }

    StorageException failure(Throwable thrown) {
        if (thrown instanceof StorageException worded) {
            return worded;
        }
        Throwable cause =
                Objects.requireNonNullElse(ExceptionUtils.throwableOfType(thrown, SQLException.class), thrown);
        String reason = String.valueOf(cause.getMessage()).replace(jdbcUrl, toString());
        return new StorageException("The database at " + this + " cannot be used: " + reason);
    }

    private String withoutOptions() {
        return jdbcUrl.replaceFirst("\\?.*", "");
    }

    @Override
    public String toString() {
        return file().map(Path::toString).orElseGet(() -> withoutOptions().replaceFirst("//.*@", "//"));
    }
}
