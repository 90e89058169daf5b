package fourghosts.server.storage;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A database's tables, found by asking it, so that a new table is backed up without being listed anywhere. */
final class Tables {
    private static final int ROWS_AT_ONCE = 500;

    private final Connection connection;
    /** Each comes after those that it refers to. */
    private final Set<String> names = new LinkedHashSet<>();

    Tables(Connection connection) throws SQLException {
        this.connection = connection;
        DatabaseMetaData about = connection.getMetaData();
        for (String table :
                column(about.getTables(null, connection.getSchema(), null, new String[] {"TABLE"}), "TABLE_NAME")) {
            if (!table.equals("flyway_schema_history")) {
                addAfterParents(about, table);
            }
        }
    }

    private void addAfterParents(DatabaseMetaData about, String table) throws SQLException {
        if (names.contains(table)) {
            return;
        }
        for (String parent : column(about.getImportedKeys(null, connection.getSchema(), table), "PKTABLE_NAME")) {
            addAfterParents(about, parent);
        }
        names.add(table);
    }

    boolean haveRowsOutside(Set<String> ignored) throws SQLException {
        for (String table : names) {
            try (Statement query = connection.createStatement();
                    ResultSet row = query.executeQuery("SELECT 1 FROM " + table + " LIMIT 1")) {
                if (row.next() && !ignored.contains(table)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Makes these tables hold just what the source's do. The caller commits. */
    void replaceWith(Connection source) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String table : names) {
                statement.execute("DELETE FROM " + table);
            }
        }
        for (String table : names) {
            try (Statement query = source.createStatement()) {
                query.setFetchSize(ROWS_AT_ONCE);
                insert(table, query.executeQuery("SELECT * FROM " + table));
            }
        }
    }

    private void insert(String table, ResultSet rows) throws SQLException {
        List<String> columns = new ArrayList<>();
        for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
            columns.add('"' + rows.getMetaData().getColumnName(i) + '"');
        }
        String sql = "INSERT INTO %s (%s) VALUES (%s)"
                .formatted(
                        table, String.join(", ", columns), String.join(", ", Collections.nCopies(columns.size(), "?")));
        try (PreparedStatement insert = connection.prepareStatement(sql)) {
            for (int count = 1; rows.next(); count++) {
                for (int i = 1; i <= columns.size(); i++) {
                    insert.setObject(i, rows.getObject(i));
                }
                insert.addBatch();
                if (count % ROWS_AT_ONCE == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
        }
    }

    private static List<String> column(ResultSet rows, String name) throws SQLException {
        try (rows) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(name));
            }
            return values;
        }
    }
}
