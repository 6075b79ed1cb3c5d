package dev.thicket.server.database;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Deletes the documents' bytes and the recordings that a deleted project or run has left, a few rows to a transaction.
 * They do not go by cascade, because H2 gathers deleted rows in the heap, and every other writer would wait for it.
 */
@Component
public class Sweeper {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);
    private static final int ROWS_AT_ONCE = 32;

    /** Each row is committed with its owner or after it, and no owner comes back, so one without an owner is dead. */
    private static final List<Bulk> TABLES = List.of(
            new Bulk("recording_chunk", "run", List.of("run_id", "track", "last_number")),
            new Bulk("content", "project", List.of("project_id", "digest")),
            new Bulk("content_piece", "project", List.of("project_id", "digest", "number")));

    private final JdbcTemplate database;
    private final TransactionOperations transactions;

    /** One sweep that is waiting serves every call that comes before it starts. */
    private final ExecutorService thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            new CustomizableThreadFactory("sweeper-"),
            new ThreadPoolExecutor.DiscardPolicy());

    Sweeper(JdbcTemplate database, TransactionOperations transactions) {
        this.database = database;
        this.transactions = transactions;
    }

    /** Call it once a deletion has been committed. */
    public void sweepSoon() {
        thread.execute(() -> {
            try {
                sweep();
                LOG.debug("Swept what was deleted.");
            } catch (RuntimeException e) {
                LOG.warn(
                        "Could not free the space of what was deleted, and will after the next deletion: {}",
                        e.toString());
            }
        });
    }

    /** Also before anything is served: a restored database may hand out a deleted project's id again. */
    @PostConstruct
    void sweep() {
        for (Bulk table : TABLES) {
            database.queryForList(table.deadOwners(), Object.class).forEach(owner -> sweep(table, owner));
        }
    }

    @PreDestroy
    void stop() throws InterruptedException {
        thread.shutdown();
        thread.awaitTermination(5, TimeUnit.SECONDS);
    }

    private void sweep(Bulk table, Object owner) {
        while (!thread.isShutdown()) {
            List<Object[]> keys = database.queryForList(table.someKeys(), owner).stream()
                    .map(row -> row.values().toArray())
                    .toList();
            if (keys.isEmpty()) {
                return;
            }
            transactions.executeWithoutResult(transaction -> database.batchUpdate(table.deletion(), keys));
        }
    }

    /** A table of heavy rows, whose unique key begins with their owner's id. */
    private record Bulk(String name, String owners, List<String> key) {
        String deadOwners() {
            return "select distinct %s from %s except select id from %s".formatted(key.get(0), name, owners);
        }

        String someKeys() {
            return "select %s from %s where %s = ? order by %1$s limit %d"
                    .formatted(String.join(", ", key), name, key.get(0), ROWS_AT_ONCE);
        }

        String deletion() {
            return key.stream().collect(Collectors.joining(" = ? and ", "delete from " + name + " where ", " = ?"));
        }
    }
}
