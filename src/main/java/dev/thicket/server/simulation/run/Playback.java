package dev.thicket.server.simulation.run;

import dev.thicket.sandbox.debug.Breakpoint;
import dev.thicket.server.simulation.recording.Speed;
import java.util.List;

/** How a new run or fork is to be played. None of it changes what happens in the run. */
public record Playback(Speed speed, boolean paused, List<Breakpoint> breakpoints) {}
