package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;

/** A node with one child. */
public abstract class Decorator extends Node {
    protected final Node child;

    protected Decorator(NodeSetup setup) {
        super(setup);
        child = children[0];
    }

    /** Ticks the child, and resets it if it finished. */
    protected final Status tickChild(Agent agent) {
        Status result = child.tick(agent);
        if (result.isFinished()) {
            child.reset(agent);
        }
        return result;
    }
}
