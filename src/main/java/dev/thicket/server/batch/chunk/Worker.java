package dev.thicket.server.batch.chunk;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionContext;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.thicket.server.database.Outage;
import dev.thicket.server.simulation.run.Threads;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.SplittableRandom;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** This process's share of the playing: a db-scheduler that takes chunks from the database. */
@Component
public class Worker implements SmartLifecycle {
    private static final Duration POLLING = Duration.ofMillis(500);
    private static final int MISSED_HEARTBEATS = 4;
    private static final int ATTEMPTS = 5;
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(4);

    /** Tasks that are unknown here belong to another engine version, and are not this worker's to delete. */
    private static final Duration NEVER = Duration.ofDays(365_000);

    private final DataSource source;
    private final BatchSettings settings;
    private final ChunkPlayer player;
    private final Ledger ledger;
    private final DatabaseClock clock;
    private volatile @Nullable Scheduler scheduler;

    Worker(DataSource source, BatchSettings settings, ChunkPlayer player, Ledger ledger, DatabaseClock clock) {
        this.source = source;
        this.settings = settings;
        this.player = player;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** The name under which this process holds chunks. */
    static String name() {
        return ManagementFactory.getRuntimeMXBean().getName();
    }

    @Override
    public void start() {
        int threads = settings.threadsToUse();
        if (threads == 0) {
            return;
        }
        var task = Tasks.custom(ChunkQueue.TASK, Void.class)
                .onDeadExecution(this::afterSilence)
                .onFailure(this::afterFailure)
                .execute(this::play);
        Scheduler made = Scheduler.create(source, task)
                .schedulerName(new SchedulerName.Fixed(name()))
                .jdbcCustomization(ChunkQueue.STANDARD_SQL)
                .clock(clock)
                .threads(threads)
                .executorService(Threads.scheduled("batch-", threads))
                .pollingInterval(POLLING)
                .heartbeatInterval(settings.heartbeat())
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .deleteUnresolvedAfter(NEVER)
                .shutdownMaxWait(TIME_TO_STOP)
                .build();
        scheduler = made;
        made.start();
    }

    /** Looks for chunks now, and not only at the next poll. */
    public void wake() {
        Scheduler running = scheduler;
        if (running != null) {
            running.triggerCheckForDueExecutions();
        }
    }

    @Override
    public void stop() {
        Scheduler running = scheduler;
        scheduler = null;
        if (running != null) {
            running.stop();
        }
    }

    @Override
    public boolean isRunning() {
        return scheduler != null;
    }

    private CompletionHandler<Void> play(TaskInstance<Void> task, ExecutionContext context) {
        PlayedChunk played = player.play(Chunk.parse(task.getId()), context.getSchedulerState()::isShuttingDown);
        if (played != null) {
            ledger.count(played);
            wake();
        } else if (context.getSchedulerState().isShuttingDown()) {
            return (completion, operations) -> operations.reschedule(completion, clock.now());
        }
        return new CompletionHandler.OnCompleteRemove<>();
    }

    /** A seed that fails is only an outcome. This is for a chunk that could not be played or counted at all. */
    private void afterFailure(ExecutionComplete failure, ExecutionOperations<Void> operations) {
        if (failure.getCause().filter(Outage::caused).isPresent()) {
            // An outage is not the chunk's doing, so it starts its attempts afresh.
            Instant now = clock.now();
            operations.reschedule(
                    ExecutionComplete.success(failure.getExecution(), now, now), now.plus(settings.heartbeat()));
        } else {
            retryOrGiveUp(failure, operations, "The log of the process %s has the cause.".formatted(name()));
        }
    }

    /** A chunk's heartbeats have stopped. If this very process is playing it, they were only held up. */
    private void afterSilence(ExecutionComplete failure, ExecutionOperations<Void> operations) {
        Execution silent = failure.getExecution();
        Scheduler running = scheduler;
        if (running == null
                || running.getCurrentlyExecuting().stream()
                        .noneMatch(own -> own.getExecution().getId().equals(silent.getId()))) {
            retryOrGiveUp(
                    failure,
                    operations,
                    "The process %s died, or lost the database, while it played them. Its log may have the cause."
                            .formatted(silent.pickedBy));
        }
    }

    private void retryOrGiveUp(ExecutionComplete failure, ExecutionOperations<Void> operations, String cause) {
        Chunk chunk = Chunk.parse(failure.getExecution().getId());
        int attempts = failure.getExecution().consecutiveFailures + 1;
        if (attempts < ATTEMPTS) {
            // Batches wait for different times, or one that kills its worker would take the same others with it each
            // time.
            int beats = 1 + new SplittableRandom(chunk.batch().hashCode() + attempts).nextInt(2 * attempts);
            operations.reschedule(failure, clock.now().plus(settings.heartbeat().multipliedBy(beats)));
            return;
        }
        ledger.fail(
                chunk.batch(),
                "The seeds from %d on could not be played in %d attempts. %s"
                        .formatted(chunk.firstSeed(), ATTEMPTS, cause));
        operations.remove();
    }
}
