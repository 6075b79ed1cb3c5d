package dev.thicket.world.expectation;

import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges one run against one expectation. It only looks on, between ticks. */
public abstract class Examiner {
    /**
     * Where and how a run fell short.
     *
     * @param reason a few words that follow the seed and the tick
     */
    public record Breach(int tick, String reason) {}

    private @Nullable Breach breach;

    /** Takes the events of the tick that has just run. */
    public final void afterTick(List<TraceEvent> events, World world) {
        if (breach == null) {
            try {
                examine(events, world);
            } catch (RunFailure broken) {
                fail(world.tick(), "its condition could not be worked out: " + broken.detail());
            }
        }
    }

    /** Once the run has ended: null if the expectation held. */
    public final @Nullable Breach verdict(World world) {
        if (breach == null) {
            conclude(world);
        }
        return breach;
    }

    /** Once it has given its verdict: false if it held only because nothing came up that it is about. */
    public final boolean wasTested() {
        return breach != null || hadACase();
    }

    /** Whether it must also see the ticks that have no events. */
    public boolean watchesEveryTick() {
        return false;
    }

    void examine(List<TraceEvent> events, World world) {}

    void conclude(World world) {}

    boolean hadACase() {
        return true;
    }

    final void fail(int tick, String reason) {
        if (breach == null) {
            breach = new Breach(tick, reason);
        }
    }
}
