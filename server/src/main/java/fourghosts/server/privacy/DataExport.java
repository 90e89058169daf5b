package fourghosts.server.privacy;

import com.fasterxml.jackson.core.JsonGenerator;
import fourghosts.server.http.Json;
import fourghosts.server.storage.Database;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.DatabaseMetaData;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Writes a row as JSON with all that belongs to it. It follows the same foreign keys as erasing does, so a new table
 * is exported without being listed anywhere.
 */
final class DataExport {
    /** These let someone sign in or join, and say nothing about them. */
    private static final Set<String> WITHHELD = Set.of("sessions", "learners.secret", "classes.join_code");

    private static final Set<String> JSON_COLUMNS = Set.of(
            "attempts.code",
            "attempts.result",
            "drafts.code",
            "comments.words",
            "shares.source",
            "shares.result",
            "variants.variant");

    /** Rows with no time go by their keys, so that both databases give one order. */
    private static final Comparator<Map<String, Object>> OLDEST_FIRST = Comparator.<Map<String, Object>>comparingLong(
                    row -> row.get("created_at") instanceof Number millis ? millis.longValue() : 0)
            .thenComparing(row -> row.values().stream().limit(3).toList().toString());

    /** Rows of the table belong to the row whose {@code parentColumn} is their {@code column}. */
    private record Belonging(String table, String column, String parentColumn) {}

    private final Database database;
    private final JsonGenerator json;
    private final Map<String, List<Belonging>> belongings = new HashMap<>();

    private DataExport(Database database, JsonGenerator json) {
        this.database = database;
        this.json = json;
    }

    static void write(Database database, String table, String id, OutputStream out) throws IOException {
        try (JsonGenerator json = Json.MAPPER.createGenerator(out).useDefaultPrettyPrinter()) {
            var export = new DataExport(database, json);
            for (Map<String, Object> row : export.rows(table, "id", id)) {
                export.writeRow(table, row);
            }
        }
    }

    private void writeRow(String table, Map<String, Object> row) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, Object> cell : row.entrySet()) {
            String column = table + "." + cell.getKey();
            if (cell.getValue() != null && !WITHHELD.contains(column)) {
                json.writeFieldName(cell.getKey());
                writeValue(column, cell.getValue());
            }
        }
        for (Belonging belonging : belongings.computeIfAbsent(table, this::belongingsOf)) {
            json.writeArrayFieldStart(belonging.table());
            Object parent = Objects.requireNonNull(row.get(belonging.parentColumn()));
            for (Map<String, Object> owned : rows(belonging.table(), belonging.column(), parent)) {
                writeRow(belonging.table(), owned);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private void writeValue(String column, Object value) throws IOException {
        if (JSON_COLUMNS.contains(column)) {
            json.writeRawValue(value.toString());
        } else if (column.endsWith("_at") && value instanceof Number millis) {
            json.writeString(Instant.ofEpochMilli(millis.longValue()).toString());
        } else if (value instanceof byte[] bytes) {
            json.writeBinary(bytes);
        } else if (value instanceof Number number) {
            json.writeNumber(number.longValue());
        } else {
            json.writeString(value.toString());
        }
    }

    /** Read whole, so that a slow download holds no connection. */
    private List<Map<String, Object>> rows(String table, String column, Object value) {
        return database
                .read(handle -> handle.select("SELECT * FROM " + table + " WHERE " + column + " = ?", value)
                        .mapToMap()
                        .list())
                .stream()
                .sorted(OLDEST_FIRST)
                .toList();
    }

    private List<Belonging> belongingsOf(String table) {
        return database.read(handle -> handle.queryMetadata((DatabaseMetaData about) ->
                        about.getExportedKeys(null, about.getConnection().getSchema(), table))
                .map((row, unused) -> new Belonging(
                        row.getString("FKTABLE_NAME"), row.getString("FKCOLUMN_NAME"), row.getString("PKCOLUMN_NAME")))
                .filter(belonging -> !WITHHELD.contains(belonging.table()))
                .list());
    }
}
