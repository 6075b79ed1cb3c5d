package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;

/** A leaf that runs an {@link Action}, which has started exactly while the leaf is stored as running. */
final class ActionLeaf extends Node {
    private final Action action;

    ActionLeaf(NodeSetup setup, Action action) {
        super(setup);
        this.action = action;
    }

    @Override
    protected Status run(Agent agent) {
        Status result = proceed(agent);
        if (agent.explaining()) {
            explain(agent, result, agent.takeReason());
        }
        return result;
    }

    Status proceed(Agent agent) {
        return isRunning(agent) ? advance(agent) : begin(agent);
    }

    Status begin(Agent agent) {
        if (!action.attempt(agent)) {
            return Status.FAILURE;
        }
        action.start(agent);
        return advance(agent);
    }

    private Status advance(Agent agent) {
        Status result = action.tick(agent);
        if (result == Status.IDLE) {
            throw failure(agent, "returned IDLE, which is no result.");
        }
        return result;
    }

    @Override
    protected void stop(Agent agent) {
        action.halt(agent);
    }
}
