package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Input;

/** What a host says of the active action. With no action active, it is ignored. */
public enum Report implements Input {
    UNLOCKED,
    COMPLETED,
    FAILED;

    @Override
    public void deliver(Agent agent) {
        if (agent.running() instanceof Forest forest) {
            forest.runner().note(agent, this);
        }
    }
}
