package fourghosts.server.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;

/** All that differs between the two databases. */
enum Dialect {
    SQLITE(
            "BLOB",
            Map.of(
                    "journal_mode", "WAL",
                    "synchronous", "FULL",
                    "foreign_keys", "true",
                    "secure_delete", "true",
                    "busy_timeout", "10000",
                    "transaction_mode", "IMMEDIATE")),
    POSTGRESQL(
            "BYTEA",
            Map.of(
                    "ApplicationName", "fourghosts",
                    "connectTimeout", "5",
                    "loginTimeout", "5",
                    "socketTimeout", "120",
                    "tcpKeepAlive", "true",
                    "reWriteBatchedInserts", "true",
                    // The detail of an error quotes the row.
                    "logServerErrorDetail", "false"));

    private final String blobType;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, String> settings;

    Dialect(String blobType, Map<String, String> settings) {
        this.blobType = blobType;
        this.settings = settings;
    }

    static Dialect of(String jdbcUrl) {
        if (jdbcUrl.startsWith("jdbc:sqlite:")) {
            return SQLITE;
        }
        if (jdbcUrl.startsWith("jdbc:postgresql:")) {
            return POSTGRESQL;
        }
        throw new StorageException(
                "The database address must look like jdbc:postgresql://HOST:5432/NAME?user=USER&password=PASSWORD.");
    }

    Map<String, String> placeholders() {
        return Map.of("blob", blobType);
    }

    Properties connectionProperties() {
        var properties = new Properties();
        properties.putAll(settings);
        return properties;
    }

    /** From here on the connection sees one moment's data, and holds up no writer. */
    void beginSnapshot(Connection connection) throws SQLException {
        if (this == POSTGRESQL) {
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            connection.setAutoCommit(false);
            return;
        }
        try (Statement statement = connection.createStatement()) {
            statement.execute("BEGIN DEFERRED");
        }
    }
}
