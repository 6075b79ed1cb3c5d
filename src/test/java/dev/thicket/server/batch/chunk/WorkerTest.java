package dev.thicket.server.batch.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.contains;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A worker on a table of chunks as other processes have left it. */
class WorkerTest {
    private final DataSource source =
            new DriverManagerDataSource("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
    private final JdbcClient database = JdbcClient.create(source);
    private final ChunkPlayer player = mock();
    private final Ledger ledger = mock();
    private final Chunk chunk = new Chunk(new UUID(0, 1), 7, 1);
    private DatabaseClock clock;
    private Worker worker;

    @BeforeEach
    void createTable() throws IOException {
        String tables = Files.readString(Path.of("db", "V3__batches.sql"));
        database.sql(tables.substring(tables.indexOf("create table scheduled_tasks")))
                .update();
    }

    @AfterEach
    void stop() {
        worker.stop();
        clock.stop();
        database.sql("shutdown").update();
    }

    @Test
    void aChunkWhoseWorkerHasDiedFourTimesIsPlayedOnceMore() {
        add(chunk, "gone", Instant.now().minusSeconds(60), 3);

        start(Duration.ZERO);

        awaitChunks();
        verify(player).play(eq(chunk), any());
        verifyNoInteractions(ledger);
    }

    @Test
    void theFifthDeathFailsTheBatchAndNamesTheProcess() {
        add(chunk, "gone", Instant.now().minusSeconds(60), 4);

        start(Duration.ZERO);

        awaitChunks();
        verify(ledger)
                .fail(eq(chunk.batch()), contains("from 7 on could not be played in 5 attempts. The process gone"));
        verifyNoInteractions(player);
    }

    @Test
    void anOutageUsesUpNoAttempt() {
        when(player.play(any(), any()))
                .thenThrow(new IllegalStateException(new SQLTransientConnectionException()))
                .thenThrow(new IllegalStateException("a fault"))
                .thenReturn(null);
        add(chunk, null, Instant.now(), 3);

        start(Duration.ZERO);

        awaitChunks();
        verifyNoInteractions(ledger);
    }

    /** The living chunk's heartbeat is good for an hour, and the dead one's removal shows that both have been judged. */
    @ParameterizedTest
    @ValueSource(ints = {-24, 24})
    void aMachineWhoseClockIsWrongGoesByTheDatabases(int hoursAhead) {
        Duration skew = Duration.ofHours(hoursAhead);
        Instant now = Instant.now().minus(skew);
        var living = new Chunk(chunk.batch(), 8, 1);
        var waiting = new Chunk(chunk.batch(), 9, 1);
        add(chunk, "gone", now.minusSeconds(60), 0);
        add(living, "busy", now.plus(Duration.ofHours(1)), 0);
        add(waiting, null, now, 0);

        start(skew);

        awaitChunks(living.taskId() + " busy");
        verify(player).play(eq(waiting), any());
        verify(player, never()).play(eq(living), any());
    }

    private void start(Duration aheadOfDatabase) {
        clock = new DatabaseClock(() -> Instant.now().minus(aheadOfDatabase));
        worker = new Worker(source, new BatchSettings(1, 1, 1, Duration.ofMillis(100)), player, ledger, clock);
        worker.start();
    }

    /** The holder is null for one that waits. */
    private void add(Chunk added, String holder, Instant time, int failures) {
        database.sql("""
                        insert into scheduled_tasks (task_name, task_instance, execution_time, last_heartbeat, picked,
                          picked_by, consecutive_failures, version) values (?, ?, ?, ?, ?, ?, ?, 1)""")
                .params(ChunkQueue.TASK, added.taskId(), time.atOffset(ZoneOffset.UTC), time.atOffset(ZoneOffset.UTC))
                .param(holder != null)
                .param(holder)
                .param(failures)
                .update();
    }

    private void awaitChunks(String... left) {
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(
                                database.sql("select concat(task_instance, ' ', picked_by) from scheduled_tasks")
                                        .query(String.class)
                                        .list())
                        .isEqualTo(List.of(left)));
    }
}
