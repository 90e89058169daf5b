package fourghosts.server.storage;

import java.util.Map;
import java.util.Properties;

/** All that differs between the two databases. */
enum Dialect {
    SQLITE,
    POSTGRESQL;

    static Dialect of(String jdbcUrl) {
        return jdbcUrl.startsWith("jdbc:sqlite:") ? SQLITE : POSTGRESQL;
    }

    Map<String, String> placeholders() {
        return Map.of("blob", this == SQLITE ? "BLOB" : "BYTEA");
    }

    Properties connectionProperties() {
        var properties = new Properties();
        if (this == SQLITE) {
            properties.putAll(Map.of(
                    "journal_mode", "WAL",
                    "synchronous", "FULL",
                    "foreign_keys", "true",
                    "secure_delete", "true",
                    "busy_timeout", "10000",
                    "transaction_mode", "IMMEDIATE"));
        }
        return properties;
    }
}
