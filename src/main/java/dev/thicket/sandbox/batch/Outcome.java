package dev.thicket.sandbox.batch;

import dev.thicket.sandbox.Failure;
import org.jspecify.annotations.Nullable;

/**
 * How one seed ended.
 *
 * @param ticks how many were played, which is one more than the last tick's number
 */
public record Outcome(
        long seed,
        @Nullable String winner,
        int ticks,
        @Nullable Failure failure) {}
