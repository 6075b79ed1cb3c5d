package dev.thicket.engine.trace;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;

/** Hears what agents do. Listening never changes a run, and an agent with no listener builds nothing to report. */
public interface TraceListener {
    void event(TraceEvent event);

    /** Whether to report each change of a queue, and to add queues to other events. A counter can do without. */
    default boolean wantsQueues() {
        return true;
    }

    /** Whether to report this agent's decisions. It is asked at the start of each of the agent's ticks. */
    default boolean explains(Agent agent) {
        return false;
    }

    default void decision(Agent agent, Decision decision) {}

    /** A tree's node has been ticked, or with {@code IDLE} halted. */
    default void node(Agent agent, NodeId node, Status result) {}
}
