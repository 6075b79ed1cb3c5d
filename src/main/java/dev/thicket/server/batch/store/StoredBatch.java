package dev.thicket.server.batch.store;

import dev.thicket.server.simulation.recording.RunStatus;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A batch as it was when it was read.
 *
 * @param queued how many of its seeds, from the first on, have been cut into chunks
 * @param score of its first variant
 */
public record StoredBatch(
        UUID id,
        long projectId,
        String project,
        BatchPlan plan,
        String engineVersion,
        RunStatus status,
        @Nullable String reason,
        int queued,
        Score score,
        Instant startedAt,
        @Nullable Instant endedAt) {

    public boolean isRunning() {
        return status == RunStatus.RUNNING;
    }
}
