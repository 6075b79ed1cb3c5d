package dev.thicket.server.backup;

import dev.thicket.server.database.Database;
import dev.thicket.server.database.Migrations;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;

/** Writes a backup of the database as it was at one moment, holding only a few rows at a time. */
final class BackupWriter {
    private static final int LARGE_ROWS_AT_ONCE = 4;
    private static final int SMALL_ROWS_AT_ONCE = 1000;

    private final Connection snapshot;
    private final JsonGenerator json;
    private final Map<String, Long> rows = new LinkedHashMap<>();

    private BackupWriter(Connection snapshot, JsonGenerator json) {
        this.snapshot = snapshot;
        this.json = json;
    }

    /** Leaves the stream open. */
    static Inventory write(Database database, OutputStream out) throws SQLException, IOException {
        var packed = new QuickGzip(out);
        try (Connection snapshot = database.snapshot();
                JsonGenerator json = BackupFormat.JSON.createGenerator(packed)) {
            Inventory written = new BackupWriter(snapshot, json).writeAll();
            json.flush();
            packed.finish();
            return written;
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        }
    }

    private Inventory writeAll() throws SQLException {
        json.writeStartObject()
                .writeNumberProperty(BackupFormat.MARK, BackupFormat.VERSION)
                .writeNumberProperty(BackupFormat.SCHEMA, schemaVersion())
                .writeEndObject()
                .writeRaw('\n');
        for (Table table : Table.allIn(snapshot)) {
            json.writeStartObject()
                    .writeStringProperty(BackupFormat.TABLE, table.name())
                    .writeArrayPropertyStart(BackupFormat.COLUMNS);
            table.columns().forEach(column -> json.writeString(column.name()));
            json.writeEndArray().writeEndObject().writeRaw('\n');
            rows.put(table.name(), writeRows(table));
        }
        var inventory = new Inventory(rows, List.of());
        json.writeStartObject()
                .writeNumberProperty(BackupFormat.END, inventory.allRows())
                .writeEndObject()
                .writeRaw('\n');
        return inventory;
    }

    private int schemaVersion() throws SQLException {
        try (Statement query = snapshot.createStatement();
                ResultSet last = query.executeQuery(
                        "select max(cast(\"version\" as integer)) from " + Table.quote(Migrations.HISTORY))) {
            last.next();
            return last.getInt(1);
        }
    }

    private long writeRows(Table table) throws SQLException {
        List<Column> columns = table.columns();
        String select = "select %s from %s%s"
                .formatted(
                        columns.stream().map(Column::quoted).collect(Collectors.joining(", ")),
                        table.quoted(),
                        table.key().isEmpty() ? "" : " order by " + String.join(", ", table.key()));
        long count = 0;
        try (Statement query = snapshot.createStatement()) {
            query.setFetchSize(columns.stream().anyMatch(Column::isLarge) ? LARGE_ROWS_AT_ONCE : SMALL_ROWS_AT_ONCE);
            try (ResultSet row = query.executeQuery(select)) {
                for (; row.next(); count++) {
                    json.writeStartArray();
                    for (int index = 0; index < columns.size(); index++) {
                        columns.get(index).write(row, index + 1, json);
                    }
                    json.writeEndArray().writeRaw('\n');
                }
            }
        }
        return count;
    }

    /** Most of a studio is recordings, which are compressed already. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BackupFormat.BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
