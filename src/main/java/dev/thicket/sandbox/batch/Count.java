package dev.thicket.sandbox.batch;

import org.jspecify.annotations.Nullable;

/**
 * How often something happened.
 *
 * @param runs how many runs it happened in
 * @param seed the lowest of their seeds
 * @param tick when it first happened on that seed
 */
public record Count(
        long total,
        long runs,
        @Nullable Long seed,
        @Nullable Integer tick) {
    static final Count NONE = new Count(0, 0, null, null);

    /** The two must be of different seeds. */
    Count plus(Count other) {
        Count first = seed == null || (other.seed != null && other.seed < seed) ? other : this;
        return new Count(total + other.total, runs + other.runs, first.seed, first.tick);
    }
}
