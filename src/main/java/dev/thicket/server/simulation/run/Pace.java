package dev.thicket.server.simulation.run;

import dev.thicket.server.simulation.recording.Speed;
import java.time.Duration;

/** When each tick falls due. Times are those of {@link System#nanoTime()}. */
final class Pace {
    /** A run that was held up for longer carries on from where it is, rather than racing to catch up. */
    private static final long MOST_LAG = Duration.ofMillis(250).toNanos();

    private final long interval;
    private long due;

    Pace(Speed speed, int tickRate, long now) {
        interval = Math.round(1e9 / tickRate / speed.multiple());
        due = now + interval;
    }

    /** Whether a tick is due; if so, it counts as played. */
    boolean takeTick(long now) {
        if (now - due < 0) {
            return false;
        }
        due = (now - due > MOST_LAG ? now : due) + interval;
        return true;
    }

    long nanosToWait(long now) {
        return Math.max(0, due - now);
    }
}
