package dev.thicket.server.batch.chunk;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.thicket.sandbox.Simulation;
import dev.thicket.server.batch.store.StoredBatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;

/**
 * Cuts a batch's seeds into db-scheduler tasks, only a few ahead of the workers. So a new batch never queues behind the
 * whole of a large one, and chunks can be sized by how fast the seeds turn out to be. Whoever cuts holds the batch's
 * lock, and in the same transaction stores the answer: how many of its seeds are now queued.
 */
@Component
public class ChunkQueue {
    /** A scheduler takes only the tasks that it knows by name, so a worker of another engine version takes none. */
    static final String TASK = "chunk-of-engine-" + Simulation.ENGINE_VERSION;

    static final JdbcCustomization STANDARD_SQL = new DefaultJdbcCustomization(false);

    private static final int FEWEST_WAITING = 2;
    private static final Duration CHUNK_TIME = Duration.ofMillis(500);

    /** A batch's chunks are counted one at a time, so the more threads play them, the longer they should be. */
    private static final Duration CHUNK_TIME_PER_THREAD = Duration.ofMillis(50);

    private final SchedulerClient tasks;
    private final JdbcClient database;
    private final DatabaseClock clock;

    ChunkQueue(DataSource source, JdbcClient database, DatabaseClock clock) {
        this.clock = clock;
        this.database = database;
        tasks = SchedulerClient.Builder.create(new TransactionAwareDataSourceProxy(source))
                .jdbcCustomization(STANDARD_SQL)
                .build();
    }

    /** The first chunks are single seeds, because one may take a millisecond or a minute. */
    public int begin(StoredBatch batch) {
        return cut(batch, FEWEST_WAITING, 1);
    }

    /** Keeps as many chunks waiting as are being played, so that a batch spreads over however many workers there are. */
    int refill(StoredBatch batch, Chunk played, Duration took) {
        int playing = count(batch.id(), true);
        int wanted = Math.max(FEWEST_WAITING, playing);
        Duration time = Duration.ofMillis(Math.max(CHUNK_TIME.toMillis(), CHUNK_TIME_PER_THREAD.toMillis() * playing));
        int size = played.sizeToLast(time, took, batch.plan().variants().size());
        return cut(batch, wanted - count(batch.id(), false), size);
    }

    /** Drops the chunks that wait. Those being played stop when they see that the batch has ended. */
    public void dropWaiting(UUID batch) {
        database.sql("delete from scheduled_tasks where task_instance like ? and not picked")
                .params(batch + "/%")
                .update();
    }

    private int cut(StoredBatch batch, int chunks, int size) {
        List<TaskInstance<?>> cut = new ArrayList<>();
        int queued = batch.queued();
        while (cut.size() < chunks && queued < batch.plan().runs()) {
            var chunk = new Chunk(
                    batch.id(),
                    batch.plan().firstSeed() + queued,
                    Math.min(size, batch.plan().runs() - queued));
            cut.add(new TaskInstance<Void>(TASK, chunk.taskId()));
            queued += chunk.size();
        }
        if (!cut.isEmpty()) {
            tasks.scheduleBatch(cut, clock.now());
        }
        return queued;
    }

    private int count(UUID batch, boolean picked) {
        return database.sql("select count(*) from scheduled_tasks where task_instance like ? and picked = ?")
                .params(batch + "/%", picked)
                .query(Integer.class)
                .single();
    }
}
