package dev.thicket.sandbox.debug;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A breakpoint at work in one run. */
interface Trigger {
    /** Who met the breakpoint, and how, in plain words. */
    record Hit(@Nullable String agent, String text) {}

    /** Asked once after every tick. */
    @Nullable
    Hit check(List<TraceEvent> events, World world);

    default void nodeTicked(Agent agent, NodeId node, Status result) {}
}
