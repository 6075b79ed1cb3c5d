package dev.thicket.server.backup;

import java.util.List;
import java.util.Map;

/**
 * What a backup holds.
 *
 * @param rows how many each table has
 * @param passedOver the tables that were not restored, because Thicket did not make them
 */
record Inventory(Map<String, Long> rows, List<String> passedOver) {
    long allRows() {
        return rows.values().stream().mapToLong(Long::longValue).sum();
    }

    String summary() {
        return String.join(
                ", ",
                count("project", "projects"),
                count("revision", "revisions"),
                count("run", "runs"),
                count("batch", "batches"),
                count("account", "accounts"));
    }

    private String count(String table, String plural) {
        long count = rows.getOrDefault(table, 0L);
        return count + " " + (count == 1 ? table : plural);
    }
}
