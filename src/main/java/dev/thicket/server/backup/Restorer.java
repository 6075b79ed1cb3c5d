package dev.thicket.server.backup;

import dev.thicket.server.database.Database;
import dev.thicket.server.database.Migrations;
import dev.thicket.server.database.Outage;
import dev.thicket.server.database.PlainFailure;
import java.io.IOException;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Makes a database from a backup: the tables as they were then, their rows, and then the migrations since. */
final class Restorer {
    private static final int BYTES_AT_ONCE = 1 << 20;

    private final BackupFile file;
    private final JsonParser json;
    private final Inventory inventory = new Inventory(new LinkedHashMap<>(), new ArrayList<>());

    private Restorer(BackupFile file, JsonParser json) {
        this.file = file;
        this.json = json;
    }

    /** Whatever goes wrong, the database stays as it was. */
    static Inventory restore(BackupFile file, Database database) throws SQLException, IOException {
        file.verify();
        try (JsonParser json = file.parser()) {
            var restorer = new Restorer(file, json);
            Revocations revocations = Revocations.in(database);
            database.replace(empty -> {
                restorer.build(empty);
                revocations.applyTo(empty);
            });
            return restorer.inventory;
        } catch (JacksonException | DateTimeException | IllegalArgumentException unreadable) {
            throw file.damaged("a line of it cannot be read");
        }
    }

    private void build(DataSource empty) throws SQLException {
        json.nextToken();
        JsonNode header = object();
        int format = header.required(BackupFormat.MARK).asInt();
        if (format > BackupFormat.VERSION) {
            throw file.tooNew("format", format);
        }
        int schema = header.required(BackupFormat.SCHEMA).asInt();
        if (!Migrations.applyThrough(schema, empty)) {
            throw file.tooNew("schema version", schema);
        }
        try (Connection connection = empty.getConnection()) {
            connection.setAutoCommit(false);
            fill(connection);
        }
        Migrations.apply(empty);
        // However old they are, somebody has asked for them.
        new JdbcTemplate(empty).update("update run set restored = true");
    }

    private void fill(Connection connection) throws SQLException {
        Map<String, Table> tables = new LinkedHashMap<>();
        Table.allIn(connection).forEach(table -> tables.put(table.name(), table));
        json.nextToken();
        JsonNode heading = object();
        for (; !heading.has(BackupFormat.END); heading = object()) {
            String name = heading.required(BackupFormat.TABLE).asString();
            Table table = tables.remove(name);
            inventory
                    .rows()
                    .put(name, table == null ? passOver(name) : load(connection, table, columnsOf(heading, table)));
        }
        if (!tables.isEmpty() || heading.required(BackupFormat.END).asLong() != inventory.allRows()) {
            throw file.damaged("some tables or rows are missing");
        }
    }

    private JsonNode object() {
        if (!json.hasToken(JsonToken.START_OBJECT)) {
            throw file.damaged("it ends too soon");
        }
        return json.readValueAsTree();
    }

    private List<Column> columnsOf(JsonNode heading, Table table) {
        return heading.required(BackupFormat.COLUMNS)
                .valueStream()
                .map(name -> table.columns().stream()
                        .filter(column -> column.name().equals(name.asString()))
                        .findFirst()
                        .orElseThrow(() -> file.damaged("Thicket's table " + table.name() + " has no column " + name)))
                .toList();
    }

    private long passOver(String table) {
        inventory.passedOver().add(table);
        long count = 0;
        for (; json.nextToken() == JsonToken.START_ARRAY; count++) {
            json.skipChildren();
        }
        return count;
    }

    private long load(Connection connection, Table table, List<Column> columns) throws SQLException {
        String sql = "insert into %s (%s) values (%s)"
                .formatted(
                        table.quoted(),
                        columns.stream().map(Column::quoted).collect(Collectors.joining(", ")),
                        String.join(", ", Collections.nCopies(columns.size(), "?")));
        long count = 0;
        try (PreparedStatement insert = connection.prepareStatement(sql)) {
            for (long sentAt = position(); json.nextToken() == JsonToken.START_ARRAY; count++) {
                readRow(table, columns, insert);
                if (position() - sentAt > BYTES_AT_ONCE) {
                    insert.executeBatch();
                    connection.commit();
                    sentAt = position();
                }
            }
            insert.executeBatch();
        } catch (BatchUpdateException refused) {
            SQLException cause = Objects.requireNonNullElse(refused.getNextException(), refused);
            if (Outage.caused(cause)) {
                throw cause;
            }
            throw new PlainFailure(
                    "The database refused a row of the table %s. Nothing was changed.".formatted(table.name()),
                    "It said: "
                            + String.valueOf(cause.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse(""),
                    cause);
        }
        continueCounters(connection, table);
        connection.commit();
        return count;
    }

    private void readRow(Table table, List<Column> columns, PreparedStatement insert) throws SQLException {
        int index = 0;
        for (; json.nextToken().isScalarValue() && index < columns.size(); index++) {
            insert.setObject(index + 1, columns.get(index).read(json));
        }
        if (index < columns.size() || !json.hasToken(JsonToken.END_ARRAY)) {
            throw file.damaged("a row of " + table.name() + " does not fit its columns");
        }
        insert.addBatch();
    }

    private long position() {
        return json.currentLocation().getByteOffset();
    }

    /** Rows that bring their own ids do not move the counter that numbers new ones. */
    private static void continueCounters(Connection connection, Table table) throws SQLException {
        for (Column column : table.columns().stream().filter(Column::isIdentity).toList()) {
            try (Statement statement = connection.createStatement();
                    ResultSet highest = statement.executeQuery(
                            "select max(%s) from %s".formatted(column.quoted(), table.quoted()))) {
                highest.next();
                statement.execute("alter table %s alter column %s restart with %d"
                        .formatted(table.quoted(), column.quoted(), highest.getLong(1) + 1));
            }
        }
    }
}
