package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;

/** One long of an agent's memory. It starts at 0. */
public record Word(int offset) {
    public long get(Agent agent) {
        return agent.memory().words()[offset];
    }

    public void set(Agent agent, long value) {
        agent.memory().words()[offset] = value;
    }

    public void setReal(Agent agent, double value) {
        set(agent, Double.doubleToRawLongBits(value));
    }
}
