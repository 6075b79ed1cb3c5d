package dev.thicket.sandbox;

import java.time.Duration;

/**
 * The limits on a whole run. Those on one tick are the engine's and the world's.
 *
 * @param length in simulated time
 */
public record RunLimits(Duration length, long stateBytes) {
    public static final RunLimits DEFAULT = new RunLimits(Duration.ofHours(1), 32 << 20);
    /** For replaying ticks that have been played once already. */
    public static final RunLimits NONE = new RunLimits(Duration.ofSeconds(Integer.MAX_VALUE), Long.MAX_VALUE);
}
