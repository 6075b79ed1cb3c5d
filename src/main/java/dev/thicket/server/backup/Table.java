package dev.thicket.server.backup;

import dev.thicket.server.database.Migrations;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A table as the database describes it, so that a backup covers whatever later migrations add.
 *
 * @param stored its name in the database's own letter case
 * @param key the columns of its primary key, quoted
 * @param parents the other tables that it refers to
 */
record Table(String stored, List<Column> columns, List<String> key, Set<String> parents) {
    /** Each comes after those that it refers to. */
    static List<Table> allIn(Connection connection) throws SQLException {
        Map<String, Table> waiting = new TreeMap<>();
        DatabaseMetaData described = connection.getMetaData();
        String schema = connection.getSchema();
        try (ResultSet tables = described.getTables(null, pattern(schema), null, new String[] {"TABLE"})) {
            while (tables.next()) {
                Table table = read(described, schema, tables.getString("TABLE_NAME"));
                waiting.put(table.name(), table);
            }
        }
        waiting.remove(Migrations.HISTORY);
        List<Table> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Table next = waiting.values().stream()
                    .filter(table -> table.parents.stream().noneMatch(waiting::containsKey))
                    .findFirst()
                    .orElseThrow(() -> new SQLException("These tables refer to each other: " + waiting.keySet()));
            ordered.add(waiting.remove(next.name()));
        }
        return ordered;
    }

    /** As a backup spells it. */
    String name() {
        return neutral(stored);
    }

    String quoted() {
        return quote(stored);
    }

    static String neutral(String stored) {
        return stored.toLowerCase(Locale.ROOT);
    }

    static String quote(String stored) {
        return '"' + stored.replace("\"", "\"\"") + '"';
    }

    private static Table read(DatabaseMetaData described, String schema, String name) throws SQLException {
        List<Column> columns = new ArrayList<>();
        try (ResultSet found = described.getColumns(null, pattern(schema), pattern(name), null)) {
            while (found.next()) {
                columns.add(Column.describedBy(found));
            }
        }
        Map<Integer, String> key = new TreeMap<>();
        try (ResultSet found = described.getPrimaryKeys(null, schema, name)) {
            while (found.next()) {
                key.put(found.getInt("KEY_SEQ"), quote(found.getString("COLUMN_NAME")));
            }
        }
        Set<String> parents = new TreeSet<>();
        try (ResultSet found = described.getImportedKeys(null, schema, name)) {
            while (found.next()) {
                parents.add(neutral(found.getString("PKTABLE_NAME")));
            }
        }
        parents.remove(neutral(name));
        return new Table(name, columns, List.copyOf(key.values()), parents);
    }

    private static String pattern(String name) {
        return name.replaceAll("[_%\\\\]", "\\\\$0");
    }
}
