package dev.thicket.sandbox.debug;

import dev.thicket.sandbox.RunLimits;
import dev.thicket.sandbox.Simulation;
import dev.thicket.sandbox.Tracer;
import dev.thicket.sandbox.replay.Replay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a stretch of a run's past plays before it meets a breakpoint.
 *
 * @param tick the one that met a breakpoint, or else the last of the stretch
 */
public record NextStop(int tick, @Nullable Stop stoppedAt) {
    /** Stops where the run itself would have, going on from the tick {@code after}. It must have played them all. */
    public static NextStop in(Replay replay, int after, int through, List<Breakpoint> wanted) {
        var tracer = new Tracer();
        Simulation simulation = replay.resumeAfter(after - 1, RunLimits.NONE, tracer);
        // Against the latest documents, as those of a live run are.
        Breakpoints breakpoints =
                Breakpoints.NONE.replacedBy(wanted, replay.inputs().scenarioAt(Integer.MAX_VALUE), simulation.world());
        while (simulation.tick() < through && !simulation.hasEnded()) {
            tracer.beginTick(agent -> false, breakpoints.nodeListener());
            simulation.step();
            // The tick that it goes on from is played only so that the breakpoints remember it.
            Stop stop = breakpoints.met(tracer, simulation.world());
            if (stop != null && simulation.tick() > after) {
                return new NextStop(simulation.tick(), stop);
            }
        }
        return new NextStop(through, null);
    }
}
