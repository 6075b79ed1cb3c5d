package dev.thicket.server.batch.chunk;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The limits on batches, and this process's share in playing them.
 *
 * @param runs in one batch, over all its variants
 * @param running how many batches may be under way at once
 * @param threads how many chunks this process plays at once: one for each core unless given
 * @param heartbeat how often a process says that it is still playing its chunks
 */
@ConfigurationProperties("thicket.batches")
public record BatchSettings(
        @DefaultValue("1000000") int runs,
        @DefaultValue("64") int running,
        @Nullable Integer threads,
        @DefaultValue("2s") Duration heartbeat) {

    public BatchSettings {
        if (threads != null && threads < 0) {
            throw new IllegalArgumentException("thicket.batches.threads must be 0 or more, not " + threads + ".");
        }
        if (heartbeat.toMillis() < 100) {
            throw new IllegalArgumentException(
                    "thicket.batches.heartbeat must be 100ms or more. Give its unit, as in 2s.");
        }
    }

    int threadsToUse() {
        return Objects.requireNonNullElse(threads, Runtime.getRuntime().availableProcessors());
    }
}
