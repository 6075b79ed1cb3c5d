package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;

/** What a condition leaf asks. One that does not hold may say {@link Agent#because why}. */
@FunctionalInterface
public interface Check {
    boolean holds(Agent agent);
}
