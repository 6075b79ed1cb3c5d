package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;

/** A leaf that answers at once. */
final class CheckLeaf extends Node {
    private final Check check;

    CheckLeaf(NodeSetup setup, Check check) {
        super(setup);
        this.check = check;
    }

    @Override
    protected Status run(Agent agent) {
        Status result = answer(agent);
        if (agent.explaining()) {
            explain(agent, result, agent.takeReason());
        }
        return result;
    }

    Status answer(Agent agent) {
        return check.holds(agent) ? Status.SUCCESS : Status.FAILURE;
    }
}
