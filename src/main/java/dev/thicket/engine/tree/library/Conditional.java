package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.node.Children;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;

/** A node whose first child decides between its second and its third. */
abstract class Conditional extends Node {
    static final Children TWO_OR_THREE = new Children(2, 3, false);

    private final Children allowed;

    Conditional(NodeSetup setup) {
        super(setup);
        allowed = setup.type().children();
    }

    /** Ticks the first child, which may not be skipped. */
    final Status tickCondition(Agent agent) {
        requireChildren(agent, allowed);
        Status result = children[0].tick(agent);
        if (result == Status.SKIPPED) {
            throw failure(agent, "cannot choose, since its first child was skipped.");
        }
        return result;
    }

    /** Ticks a branch, and unless that is still running resets all. */
    final Status tickBranch(Agent agent, int branch) {
        Status result = branch < children.length ? children[branch].tick(agent) : Status.FAILURE;
        if (result != Status.RUNNING) {
            resetAll(agent);
        }
        explainByChild(agent, result, children[0], branch == 1 ? Status.SUCCESS : Status.FAILURE);
        return result;
    }
}
